// thrust::advance, next and prev, which move an iterator on the host or in a kernel.
//
// Each template is slightly less specialised than the function of the same name in std, so that an unqualified call
// that finds both chooses std's and is not ambiguous.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_traits.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class Iterator, class Difference>
using add_in_place_t = decltype(std::declval<Iterator&>() += std::declval<Difference>());

/// `iterator += steps`, also for an output iterator that has only `+`.
RAMJET_ANY_CALLEE
template <class Iterator, class Difference>
THRUST_HOST_DEVICE constexpr void jump(Iterator& iterator, Difference steps) {
  if constexpr (is_detected_v<add_in_place_t, Iterator, Difference>) {
    iterator += steps;
  } else {
    iterator = iterator + steps;
  }
}

}  // namespace detail

/// Moves `iterator` by `distance` steps. `distance` may be negative only if the iterator is bidirectional.
///
///     thrust::device_vector<int> items{7, 8, 9};
///     auto position = items.begin();
///     thrust::advance(position, 2);  // *position is 9
RAMJET_ANY_CALLEE
template <class Iterator, class Distance>
THRUST_HOST_DEVICE constexpr void advance(Iterator&& iterator, Distance distance) {
  static_assert(std::is_lvalue_reference_v<Iterator>, "advance changes its argument: use next for a temporary");
  using type = detail::remove_cvref_t<Iterator>;
  if constexpr (detail::is_random_access_v<type>) {
    detail::jump(iterator, static_cast<detail::difference_t<type>>(distance));
  } else {
    auto steps = static_cast<std::ptrdiff_t>(distance);
    for (; steps > 0; --steps) ++iterator;
    if constexpr (detail::refines_v<iterator_traversal_t<type>, bidirectional_traversal_tag>) {
      for (; steps < 0; ++steps) --iterator;
    }
  }
}

/// Returns the iterator `distance` steps after `iterator`. `distance` defaults to 1.
///
///     thrust::device_vector<int> items{7, 8, 9};
///     *thrust::next(items.begin());  // returns 8
RAMJET_ANY_CALLEE
template <class Iterator, class... Distance,
          std::enable_if_t<detail::is_iterator_v<Iterator> && sizeof...(Distance) <= 1, int> = 0>
THRUST_HOST_DEVICE constexpr Iterator next(Iterator iterator, Distance... distance) {
  thrust::advance(iterator, (std::ptrdiff_t{1} * ... * static_cast<std::ptrdiff_t>(distance)));
  return iterator;
}

/// Returns the iterator `distance` steps before `iterator`, which must be bidirectional. `distance` defaults to 1.
///
///     thrust::device_vector<int> items{7, 8, 9};
///     *thrust::prev(items.end());  // returns 9
RAMJET_ANY_CALLEE
template <class Iterator, class... Distance,
          std::enable_if_t<detail::is_iterator_v<Iterator> && sizeof...(Distance) <= 1, int> = 0>
THRUST_HOST_DEVICE constexpr Iterator prev(Iterator iterator, Distance... distance) {
  static_assert(detail::refines_v<iterator_traversal_t<Iterator>, bidirectional_traversal_tag>,
                "prev needs a bidirectional iterator");
  thrust::advance(iterator, (std::ptrdiff_t{-1} * ... * static_cast<std::ptrdiff_t>(distance)));
  return iterator;
}

}  // namespace thrust
THRUST_NS_POSTFIX

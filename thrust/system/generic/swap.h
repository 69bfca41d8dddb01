// The algorithms of <thrust/swap.h>, for every system.
#pragma once

#include <thrust/detail/vocabulary/swap.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/for_each.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

struct swap_elements {
  RAMJET_ANY_CALLEE
  template <class Left, class Right>
  THRUST_HOST_DEVICE void operator()(Left&& left, Right&& right) const {
    detail::swap_values(std::forward<Left>(left), std::forward<Right>(right));
  }

  template <class Left, class Right>
  THRUST_DEVICE void check_on_device(type_tag<swap_elements> /*self*/, Left&& left, Right&& right) const {
    check(left, right);
  }

 private:
  template <class Left, class Right>
  static THRUST_DEVICE void check(Left& left, Right& right) {
    constexpr int count = element_count_v<Left>;
    if constexpr (is_detected_v<declared_size_t, Left> && count > 0 && count == element_count_v<Right>) {
      check_each(left, right, std::make_index_sequence<static_cast<std::size_t>(count)>());
    } else if constexpr (std::is_same_v<Left, Right> && !is_proxy_v<Left> && !std::is_array_v<Left>) {
      object_swap<Left>::check(left, right);
    } else if constexpr (!std::is_array_v<Left>) {
      detail::check_store(left, std::move(right));
    }
  }

  template <class Left, class Right, std::size_t... Indices>
  static THRUST_DEVICE void check_each(Left& left, Right& right, std::index_sequence<Indices...> /*indices*/) {
    (check(detail::element_of<Indices>(left), detail::element_of<Indices>(right)), ...);
  }
};

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator1, class ForwardIterator2>
RAMJET_API ForwardIterator2 swap_ranges(execution_policy<Derived>& base, ForwardIterator1 first1,
                                        ForwardIterator1 last1, ForwardIterator2 first2) {
  Derived& policy = derived_cast(base);
  RAMJET_DEBUG_CHECK(
      check_one_to_one<Derived>(debug::overlap_rule::none, first2, debug::length_of(first1, last1), first1));
  const auto pairs = thrust::make_zip_iterator(first1, first2);
  const auto pairs_last = detail::advanced(pairs, detail::checked_length(first1, last1));
  for_each(policy, pairs, pairs_last, detail::unzipping(returning<void>(policy, swap_elements())));
  return thrust::get<1>(pairs_last.get_iterator_tuple());
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

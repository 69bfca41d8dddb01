// thrust::distance, which measures a range on the host or in a kernel.
#pragma once

#include <thrust/advance.h>
#include <thrust/iterator/iterator_traits.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the number of steps from `first` to `last`. `last` may come before `first` only for random-access iterators,
/// and the result is then negative.
///
/// It has two type parameters so that an unqualified call that also finds std::distance chooses that one and is not
/// ambiguous.
///
///     thrust::device_vector<int> items{7, 8, 9};
///     thrust::distance(items.begin(), items.end());  // returns 3
RAMJET_ANY_CALLEE
template <class Iterator, class End, std::enable_if_t<std::is_convertible_v<End, Iterator>, int> = 0>
THRUST_HOST_DEVICE constexpr iterator_difference_t<Iterator> distance(Iterator first, End last) {
  const Iterator& end = last;
  if constexpr (detail::is_random_access_v<Iterator>) {
    return end - first;
  } else {
    iterator_difference_t<Iterator> steps = 0;
    for (; first != end; ++first) ++steps;
    return steps;
  }
}

}  // namespace thrust
THRUST_NS_POSTFIX

// Assigns one value to every item.
#pragma once

#include <thrust/generate.h>
#include <thrust/system/generic/fill.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `value` to each item. `value` is copied first, so it may refer to an item of the range.
///
///     thrust::device_vector<int> items(3);
///     thrust::fill(items.begin(), items.end(), 7);  // items is {7, 7, 7}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void fill(const detail::execution_policy_base<Derived>& policy, ForwardIterator first, ForwardIterator last,
                     const T& value) {
  RAMJET_DISPATCH_VOID(fill, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API void fill(ForwardIterator first, ForwardIterator last, const T& value) {
  thrust::fill(detail::system_of<ForwardIterator>(), first, last, value);
}

/// Assigns `value` to the `n` items from `first`, and returns the end of those items.
///
///     thrust::device_vector<int> items(3);
///     thrust::fill_n(items.begin(), 2, 7);  // items is {7, 7, 0}
RAMJET_ANY_CALLEE
template <class Derived, class OutputIterator, class Size, class T>
RAMJET_API OutputIterator fill_n(const detail::execution_policy_base<Derived>& policy, OutputIterator first, Size n,
                                 const T& value) {
  RAMJET_DISPATCH(fill_n, policy, first, n, value);
}

RAMJET_ANY_CALLEE
template <class OutputIterator, class Size, class T, detail::unless_policy<OutputIterator> = 0>
RAMJET_API OutputIterator fill_n(OutputIterator first, Size n, const T& value) {
  return thrust::fill_n(detail::system_of<OutputIterator>(), first, n, value);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

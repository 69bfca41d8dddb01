// Reverses a range.
#pragma once

#include <thrust/copy.h>
#include <thrust/swap.h>
#include <thrust/system/generic/reverse.h>

THRUST_NS_PREFIX
namespace thrust {

/// Reverses the order of the items in place.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::reverse(items.begin(), items.end());  // items is {3, 2, 1}
RAMJET_ANY_CALLEE
template <class Derived, class BidirectionalIterator>
RAMJET_API void reverse(const detail::execution_policy_base<Derived>& policy, BidirectionalIterator first,
                        BidirectionalIterator last) {
  RAMJET_DISPATCH_VOID(reverse, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class BidirectionalIterator>
RAMJET_API void reverse(BidirectionalIterator first, BidirectionalIterator last) {
  thrust::reverse(detail::system_of<BidirectionalIterator>(), first, last);
}

/// Copies the items in reverse order. Returns the end of the output.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{1, 2, 3}, out(3);
///     thrust::reverse_copy(items.begin(), items.end(), out.begin());  // out is {3, 2, 1}
RAMJET_ANY_CALLEE
template <class Derived, class BidirectionalIterator, class OutputIterator>
RAMJET_API OutputIterator reverse_copy(const detail::execution_policy_base<Derived>& policy,
                                       BidirectionalIterator first, BidirectionalIterator last, OutputIterator result) {
  RAMJET_DISPATCH(reverse_copy, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class BidirectionalIterator, class OutputIterator>
RAMJET_API OutputIterator reverse_copy(BidirectionalIterator first, BidirectionalIterator last, OutputIterator result) {
  return thrust::reverse_copy(detail::system_of<BidirectionalIterator, OutputIterator>(), first, last, result);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

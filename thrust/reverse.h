// Reverses a range.
#pragma once

#include <thrust/copy.h>
#include <thrust/swap.h>
#include <thrust/system/generic/reverse.h>

namespace thrust {

/// Reverses the items in place.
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

/// Copies the items in reverse order, and returns the end of the result, which must not overlap them.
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

// Exchanges two objects, or the items of two ranges.
#pragma once

#include <thrust/for_each.h>
#include <thrust/system/generic/swap.h>

namespace thrust {

/// Exchanges each item with its counterpart in the second range, which must not overlap the first. Returns the end of
/// the second.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator1, class ForwardIterator2>
RAMJET_API ForwardIterator2 swap_ranges(const detail::execution_policy_base<Derived>& policy, ForwardIterator1 first1,
                                        ForwardIterator1 last1, ForwardIterator2 first2) {
  RAMJET_DISPATCH(swap_ranges, policy, first1, last1, first2);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator1, class ForwardIterator2>
RAMJET_API ForwardIterator2 swap_ranges(ForwardIterator1 first1, ForwardIterator1 last1, ForwardIterator2 first2) {
  return thrust::swap_ranges(detail::system_of<ForwardIterator1, ForwardIterator2>(), first1, last1, first2);
}

}  // namespace thrust

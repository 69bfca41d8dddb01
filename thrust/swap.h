// Exchanges two objects, or the items of two ranges.
#pragma once

#include <thrust/for_each.h>
#include <thrust/system/generic/swap.h>

THRUST_NS_PREFIX
namespace thrust {

/// Swaps `first1[i]` with `first2[i]` for each item of the first range. Returns the end of the swapped items in the
/// second range.
///
/// The second range must be at least as long as the first. The ranges must not overlap.
///
///     thrust::device_vector<int> a{1, 2}, b{8, 9};
///     thrust::swap_ranges(a.begin(), a.end(), b.begin());  // a is {8, 9}; b is {1, 2}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

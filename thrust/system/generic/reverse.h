// The algorithms of <thrust/reverse.h>, for every system.
#pragma once

#include <thrust/iterator/reverse_iterator.h>
#include <thrust/system/generic/copy.h>
#include <thrust/system/generic/swap.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class BidirectionalIterator>
RAMJET_API void reverse(execution_policy<Derived>& policy, BidirectionalIterator first, BidirectionalIterator last) {
  swap_ranges(derived_cast(policy), first, detail::advanced(first, detail::checked_length(first, last) / 2),
              thrust::make_reverse_iterator(last));
}

RAMJET_ANY_CALLEE
template <class Derived, class BidirectionalIterator, class OutputIterator>
RAMJET_API OutputIterator reverse_copy(execution_policy<Derived>& policy, BidirectionalIterator first,
                                       BidirectionalIterator last, OutputIterator result) {
  return generic::copy_apart(derived_cast(policy), thrust::make_reverse_iterator(last),
                             thrust::make_reverse_iterator(first), result);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

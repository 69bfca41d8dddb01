// The algorithms of <thrust/tabulate.h>, for every system.
#pragma once

#include <thrust/iterator/counting_iterator.h>
#include <thrust/system/generic/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class UnaryOp>
RAMJET_API void tabulate(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                         UnaryOp unary_op) {
  const counting_iterator<difference_t<ForwardIterator>> indices(0);
  transform(derived_cast(policy), indices, detail::advanced(indices, detail::checked_length(first, last)), first,
            unary_op);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

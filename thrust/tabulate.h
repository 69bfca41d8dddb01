// Assigns a function of the index.
#pragma once

#include <thrust/system/generic/tabulate.h>
#include <thrust/transform.h>

namespace thrust {

/// Assigns `unary_op(i)` to `first[i]`.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class UnaryOp>
RAMJET_API void tabulate(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                         ForwardIterator last, UnaryOp unary_op) {
  RAMJET_DISPATCH_VOID(tabulate, policy, first, last, unary_op);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class UnaryOp>
RAMJET_API void tabulate(ForwardIterator first, ForwardIterator last, UnaryOp unary_op) {
  thrust::tabulate(detail::system_of<ForwardIterator>(), first, last, unary_op);
}

}  // namespace thrust

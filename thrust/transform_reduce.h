// Sums a function of the items, in one pass.
#pragma once

#include <thrust/reduce.h>
#include <thrust/system/generic/transform_reduce.h>

namespace thrust {

/// Returns the sum of `init` and each `unary_op(item)` under `op`, in the type of `init`. See reduce.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API T transform_reduce(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                              InputIterator last, UnaryOp unary_op, T init, BinaryOp op) {
  RAMJET_DISPATCH(transform_reduce, policy, first, last, unary_op, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API T transform_reduce(InputIterator first, InputIterator last, UnaryOp unary_op, T init, BinaryOp op) {
  return thrust::transform_reduce(detail::system_of<InputIterator>(), first, last, unary_op, init, op);
}

}  // namespace thrust

// A transform fused with a reduction, in one pass.
#pragma once

#include <thrust/reduce.h>
#include <thrust/system/generic/transform_reduce.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the reduction under `op` of `init` and each `unary_op(item)`. The accumulator has the type of `init`.
///
/// `op` has the requirements that `reduce` states.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::transform_reduce(items.begin(), items.end(), _1 * _1, 0, thrust::plus<int>());  // returns 14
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

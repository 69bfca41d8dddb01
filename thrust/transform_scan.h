// A transform fused with a prefix sum, in one pass.
#pragma once

#include <thrust/scan.h>
#include <thrust/system/generic/transform_scan.h>

THRUST_NS_PREFIX
namespace thrust {

/// Computes the inclusive_scan of `unary_op(first[i])`, after `init` if that is given. Returns the end of the output.
///
/// `op` must be associative. `result` may equal `first`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3}, out(3);
///     thrust::transform_inclusive_scan(items.begin(), items.end(), out.begin(), _1 * _1, thrust::plus<int>());
///     // out is {1, 5, 14}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                                   InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, BinaryOp op) {
  RAMJET_DISPATCH(transform_inclusive_scan, policy, first, last, result, unary_op, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class UnaryOp, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, BinaryOp op) {
  return thrust::transform_inclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result,
                                          unary_op, op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                                   InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, T init, BinaryOp op) {
  RAMJET_DISPATCH(transform_inclusive_scan, policy, first, last, result, unary_op, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, T init, BinaryOp op) {
  return thrust::transform_inclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result,
                                          unary_op, init, op);
}

/// Computes the exclusive_scan of `unary_op(first[i])`. The accumulator has the type of `init`. Returns the end of the
/// output.
///
/// `op` must be associative. `result` may equal `first`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3}, out(3);
///     thrust::transform_exclusive_scan(items.begin(), items.end(), out.begin(), _1 * _1, 0, thrust::plus<int>());
///     // out is {0, 1, 5}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_exclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                                   InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, T init, BinaryOp op) {
  RAMJET_DISPATCH(transform_exclusive_scan, policy, first, last, result, unary_op, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_exclusive_scan(InputIterator first, InputIterator last, OutputIterator result,
                                                   UnaryOp unary_op, T init, BinaryOp op) {
  return thrust::transform_exclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result,
                                          unary_op, init, op);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// Prefix sums of a function of the items, in one pass.
#pragma once

#include <thrust/scan.h>
#include <thrust/system/generic/transform_scan.h>

namespace thrust {

/// An inclusive_scan of each `unary_op(item)`. The result may be `first`.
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

/// An exclusive_scan of each `unary_op(item)`, in the type of `init`. The result may be `first`.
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

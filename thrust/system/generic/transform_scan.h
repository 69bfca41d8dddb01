// The algorithms of <thrust/transform_scan.h>, for every system.
#pragma once

#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/generic/scan.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(execution_policy<Derived>& policy, InputIterator first,
                                                   InputIterator last, OutputIterator result, UnaryOp unary_op,
                                                   BinaryOp op) {
  return inclusive_scan(derived_cast(policy), thrust::make_transform_iterator(first, unary_op),
                        thrust::make_transform_iterator(last, unary_op), result, op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_inclusive_scan(execution_policy<Derived>& policy, InputIterator first,
                                                   InputIterator last, OutputIterator result, UnaryOp unary_op, T init,
                                                   BinaryOp op) {
  return inclusive_scan(derived_cast(policy), thrust::make_transform_iterator(first, unary_op),
                        thrust::make_transform_iterator(last, unary_op), result, init, op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API OutputIterator transform_exclusive_scan(execution_policy<Derived>& base, InputIterator first,
                                                   InputIterator last, OutputIterator result, UnaryOp unary_op, T init,
                                                   BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow_for_result<T, UnaryOp, InputIterator>();
  const auto convert = returning<T>(policy, unary_op);
  return exclusive_scan(policy, thrust::make_transform_iterator(first, convert),
                        thrust::make_transform_iterator(last, convert), result, init, op);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

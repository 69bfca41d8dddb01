// The differences of neighbouring items.
#pragma once

#include <thrust/system/generic/adjacent_difference.h>

namespace thrust {

/// Writes `first[0]` to `result[0]`, and `op(first[i], first[i - 1])` to each other `result[i]`. `op` defaults to minus
/// in the input's value type. Returns the end of the result, which may be `first`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator adjacent_difference(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                              InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH(adjacent_difference, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API OutputIterator adjacent_difference(InputIterator first, InputIterator last, OutputIterator result) {
  return thrust::adjacent_difference(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator adjacent_difference(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                              InputIterator last, OutputIterator result, BinaryOp op) {
  RAMJET_DISPATCH(adjacent_difference, policy, first, last, result, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator adjacent_difference(InputIterator first, InputIterator last, OutputIterator result,
                                              BinaryOp op) {
  return thrust::adjacent_difference(detail::system_of<InputIterator, OutputIterator>(), first, last, result, op);
}

}  // namespace thrust

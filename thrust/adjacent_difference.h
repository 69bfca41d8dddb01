// The differences of neighbouring items.
#pragma once

#include <thrust/system/generic/adjacent_difference.h>

THRUST_NS_PREFIX
namespace thrust {

/// Copies `first[0]` to `result[0]`, and writes `op(first[i], first[i - 1])` to each later `result[i]`. `op` defaults
/// to `minus` in the input's value type. Returns the end of the output.
///
/// `result` may equal `first`; no other overlap is allowed. On OpenMP and oneTBB, a call in place or on non-contiguous
/// iterators copies the input to temporary storage first. A GPU does that only for items that cannot be copied as bytes
/// or are larger than 1 KiB, and under a policy of your own.
///
///     thrust::device_vector<int> items{2, 5, 9, 9};
///     thrust::adjacent_difference(items.begin(), items.end(), items.begin());  // items is {2, 3, 4, 0}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

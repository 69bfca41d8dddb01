// Prefix sums (scans) of a range, or of each run of equal keys. The operator must be associative, and need not be
// commutative.
#pragma once

#include <thrust/system/generic/scan.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes to `result[i]` the sum under `op` of `first[0]` to `first[i]`, after `init` if that is given. Returns the end
/// of the output.
///
/// The accumulator has the input's value type, even if the output is wider. With an `init`, it has the type of
/// `op(init, item)`. `op` defaults to `plus` and must be associative. `result` may equal `first`; no other overlap is
/// allowed.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::inclusive_scan(items.begin(), items.end(), items.begin());  // items is {3, 4, 8}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH(inclusive_scan, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan(InputIterator first, InputIterator last, OutputIterator result) {
  return thrust::inclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result, BinaryOp op) {
  RAMJET_DISPATCH(inclusive_scan, policy, first, last, result, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(InputIterator first, InputIterator last, OutputIterator result, BinaryOp op) {
  return thrust::inclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result, op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result, T init, BinaryOp op) {
  RAMJET_DISPATCH(inclusive_scan, policy, first, last, result, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(InputIterator first, InputIterator last, OutputIterator result, T init,
                                         BinaryOp op) {
  return thrust::inclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result, init, op);
}

/// Writes to `result[i]` the sum under `op` of `init` and the items before `first[i]`. Returns the end of the output.
///
/// The accumulator has the type of `init`, which defaults to a value-initialised item. `op` defaults to `plus` and must
/// be associative. `result` may equal `first`; no other overlap is allowed.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::exclusive_scan(items.begin(), items.end(), items.begin(), 10);  // items is {10, 13, 14}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH(exclusive_scan, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan(InputIterator first, InputIterator last, OutputIterator result) {
  return thrust::exclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result, T init) {
  RAMJET_DISPATCH(exclusive_scan, policy, first, last, result, init);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan(InputIterator first, InputIterator last, OutputIterator result, T init) {
  return thrust::exclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator exclusive_scan(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result, T init, BinaryOp op) {
  RAMJET_DISPATCH(exclusive_scan, policy, first, last, result, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator exclusive_scan(InputIterator first, InputIterator last, OutputIterator result, T init,
                                         BinaryOp op) {
  return thrust::exclusive_scan(detail::system_of<InputIterator, OutputIterator>(), first, last, result, init, op);
}

/// Computes an inclusive_scan of the values that restarts at each run of equal keys. The accumulator has the value type
/// of `values_first`. Returns the end of the output.
///
/// A run is a sequence of consecutive keys in which `equal_keys`, by default `equal_to`, holds for each pair of
/// neighbours. `op` defaults to `plus` and must be associative. `result` may equal `keys_first` or `values_first`; no
/// other overlap is allowed.
///
///     thrust::device_vector<int> keys{7, 7, 2, 2}, values{1, 2, 4, 8};
///     thrust::inclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), values.begin());
///     // values is {1, 3, 4, 12}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result) {
  RAMJET_DISPATCH(inclusive_scan_by_key, policy, keys_first, keys_last, values_first, result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result) {
  return thrust::inclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator inclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result,
                                                BinaryPredicate equal_keys) {
  RAMJET_DISPATCH(inclusive_scan_by_key, policy, keys_first, keys_last, values_first, result, equal_keys);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator inclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result,
                                                BinaryPredicate equal_keys) {
  return thrust::inclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result, equal_keys);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate,
          class BinaryOp>
RAMJET_API OutputIterator inclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result,
                                                BinaryPredicate equal_keys, BinaryOp op) {
  RAMJET_DISPATCH(inclusive_scan_by_key, policy, keys_first, keys_last, values_first, result, equal_keys, op);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result,
                                                BinaryPredicate equal_keys, BinaryOp op) {
  return thrust::inclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result, equal_keys, op);
}

/// Computes an exclusive_scan of the values that restarts from `init` at each run of equal keys. The accumulator has
/// the type of `init`, which defaults to a value-initialised value. Returns the end of the output.
///
/// A run is a sequence of consecutive keys in which `equal_keys`, by default `equal_to`, holds for each pair of
/// neighbours. `op` defaults to `plus` and must be associative. `result` may equal `keys_first` or `values_first`; no
/// other overlap is allowed.
///
///     thrust::device_vector<int> keys{7, 7, 2, 2}, values{1, 2, 4, 8};
///     thrust::exclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), values.begin());
///     // values is {0, 1, 0, 4}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result) {
  RAMJET_DISPATCH(exclusive_scan_by_key, policy, keys_first, keys_last, values_first, result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result) {
  return thrust::exclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init) {
  RAMJET_DISPATCH(exclusive_scan_by_key, policy, keys_first, keys_last, values_first, result, init);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init) {
  return thrust::exclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate>
RAMJET_API OutputIterator exclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init,
                                                BinaryPredicate equal_keys) {
  RAMJET_DISPATCH(exclusive_scan_by_key, policy, keys_first, keys_last, values_first, result, init, equal_keys);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate>
RAMJET_API OutputIterator exclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init,
                                                BinaryPredicate equal_keys) {
  return thrust::exclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result, init, equal_keys);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate,
          class BinaryOp>
RAMJET_API OutputIterator exclusive_scan_by_key(const detail::execution_policy_base<Derived>& policy,
                                                KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init,
                                                BinaryPredicate equal_keys, BinaryOp op) {
  RAMJET_DISPATCH(exclusive_scan_by_key, policy, keys_first, keys_last, values_first, result, init, equal_keys, op);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate, class BinaryOp>
RAMJET_API OutputIterator exclusive_scan_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                ValueIterator values_first, OutputIterator result, T init,
                                                BinaryPredicate equal_keys, BinaryOp op) {
  return thrust::exclusive_scan_by_key(detail::system_of<KeyIterator, ValueIterator, OutputIterator>(), keys_first,
                                       keys_last, values_first, result, init, equal_keys, op);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// Prefix sums. Their operator must be associative, and need not be commutative.
#pragma once

#include <thrust/system/generic/scan.h>

namespace thrust {

/// Writes to `result[i]` the sum of the items up to and including `first[i]`, and returns the end of the result, which
/// may be `first`. Sums have the input's value type, or with an `init` that of `op(init, item)`.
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

/// Writes to `result[i]` the sum of `init` and the items before `first[i]`, and returns the end of the result, which
/// may be `first`. Sums have the type of `init`, which defaults to a value-initialised item.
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

/// An inclusive_scan of the values of each run of consecutive equal keys. The result may be the keys or the values.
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

/// An exclusive_scan of the values of each run of consecutive equal keys, each from `init`. The result may be the keys
/// or the values.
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

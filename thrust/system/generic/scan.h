// The algorithms of <thrust/scan.h>, for every system.
//
// An overload that fills in a default calls the next one through the front end, which argument-dependent lookup finds.
// So a file that calls such an overload must also include <thrust/scan.h>.
#pragma once

#include <thrust/detail/functor/narrow_init.h>
#include <thrust/system/primitives/by_key.h>
#include <thrust/system/primitives/scan.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                         OutputIterator result) {
  return inclusive_scan(derived_cast(policy), first, last, result, default_functor_t<plus, value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                         OutputIterator result, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using T = value_t<InputIterator>;
  return run_on(policy, primitive::scan<false>(), first, last, result, from_first<T>(), returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator inclusive_scan(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                         OutputIterator result, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using Sum = remove_cvref_t<checked_result_t<device_functor_t<BinaryOp>, T&, value_t<InputIterator>&>>;
  detail::warn_if_narrow<Sum, value_t<InputIterator>>();
  return run_on(policy, primitive::scan<false>(), first, last, result, from_value<Sum>{static_cast<Sum>(init)},
                returning<Sum>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                         OutputIterator result) {
  return exclusive_scan(derived_cast(policy), first, last, result, value_t<InputIterator>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                         OutputIterator result, T init) {
  return exclusive_scan(derived_cast(policy), first, last, result, init, default_functor_t<plus, T>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API OutputIterator exclusive_scan(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                         OutputIterator result, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<InputIterator>>();
  return run_on(policy, primitive::scan<true>(), first, last, result, from_value<T>{init}, returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator inclusive_scan_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result) {
  return inclusive_scan_by_key(derived_cast(policy), keys_first, keys_last, values_first, result,
                               default_functor_t<equal_to, value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator inclusive_scan_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result, BinaryPredicate equal_keys) {
  return inclusive_scan_by_key(derived_cast(policy), keys_first, keys_last, values_first, result, equal_keys,
                               default_functor_t<plus, value_t<ValueIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class BinaryPredicate,
          class BinaryOp>
RAMJET_API OutputIterator inclusive_scan_by_key(execution_policy<Derived>& base, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result, BinaryPredicate equal_keys, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using T = value_t<ValueIterator>;
  return run_on(policy, primitive::scan_by_key(), keys_first, keys_last, values_first, result, from_first<T>(),
                as_predicate(policy, equal_keys), returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator>
RAMJET_API OutputIterator exclusive_scan_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result) {
  return exclusive_scan_by_key(derived_cast(policy), keys_first, keys_last, values_first, result,
                               value_t<ValueIterator>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T>
RAMJET_API OutputIterator exclusive_scan_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result, T init) {
  return exclusive_scan_by_key(derived_cast(policy), keys_first, keys_last, values_first, result, init,
                               default_functor_t<equal_to, value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate>
RAMJET_API OutputIterator exclusive_scan_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result, T init, BinaryPredicate equal_keys) {
  return exclusive_scan_by_key(derived_cast(policy), keys_first, keys_last, values_first, result, init, equal_keys,
                               default_functor_t<plus, T>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class OutputIterator, class T, class BinaryPredicate,
          class BinaryOp>
RAMJET_API OutputIterator exclusive_scan_by_key(execution_policy<Derived>& base, KeyIterator keys_first,
                                                KeyIterator keys_last, ValueIterator values_first,
                                                OutputIterator result, T init, BinaryPredicate equal_keys,
                                                BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<ValueIterator>>();
  return run_on(policy, primitive::scan_by_key(), keys_first, keys_last, values_first, result, from_value<T>{init},
                as_predicate(policy, equal_keys), returning<T>(policy, op));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

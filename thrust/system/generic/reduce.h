// The algorithms of <thrust/reduce.h>, for every system.
#pragma once

#include <thrust/detail/functor/narrow_init.h>
#include <thrust/system/primitives/by_key.h>
#include <thrust/system/primitives/reduce.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator>
RAMJET_API value_t<InputIterator> reduce(execution_policy<Derived>& policy, InputIterator first, InputIterator last) {
  return reduce(derived_cast(policy), first, last, value_t<InputIterator>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API T reduce(execution_policy<Derived>& policy, InputIterator first, InputIterator last, T init) {
  return reduce(derived_cast(policy), first, last, init, plus<T>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T, class BinaryOp>
RAMJET_API T reduce(execution_policy<Derived>& base, InputIterator first, InputIterator last, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<InputIterator>>();
  return run_on(policy, primitive::reduce(), first, last, from_value<T>{init}, returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API void reduce_into(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                            OutputIterator result) {
  reduce_into(derived_cast(policy), first, last, result, value_t<InputIterator>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API void reduce_into(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                            OutputIterator result, T init) {
  reduce_into(derived_cast(policy), first, last, result, init, plus<T>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API void reduce_into(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                            OutputIterator result, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow<T, value_t<InputIterator>>();
  run_on(policy, primitive::reduce_into(), first, last, result, from_value<T>{init}, returning<T>(policy, op));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(execution_policy<Derived>& policy,
                                                                      KeyIterator keys_first, KeyIterator keys_last,
                                                                      ValueIterator values_first,
                                                                      KeyOutputIterator keys_result,
                                                                      ValueOutputIterator values_result) {
  return reduce_by_key(derived_cast(policy), keys_first, keys_last, values_first, keys_result, values_result,
                       equal_to<value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(
    execution_policy<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, BinaryPredicate equal_keys) {
  return reduce_by_key(derived_cast(policy), keys_first, keys_last, values_first, keys_result, values_result,
                       equal_keys, default_functor_t<plus, value_t<ValueIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate, class BinaryOp>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(
    execution_policy<Derived>& base, KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, BinaryPredicate equal_keys, BinaryOp op) {
  Derived& policy = derived_cast(base);
  using T = value_t<ValueIterator>;
  return run_on(policy, primitive::reduce_by_key(), keys_first, keys_last, values_first, keys_result, values_result,
                from_first<T>(), as_predicate(policy, equal_keys), returning<T>(policy, op));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

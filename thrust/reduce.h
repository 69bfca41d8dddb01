// Sums a range, or each run of equal keys in it.
#pragma once

#include <thrust/system/generic/reduce.h>

namespace thrust {

/// Returns the sum of `init` and all items under `op`, in the type of `init`. `op` defaults to plus, and `init` to a
/// value-initialised item. `op` must be associative, and for rocPRIM commutative too.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator>
RAMJET_API iterator_value_t<InputIterator> reduce(const detail::execution_policy_base<Derived>& policy,
                                                  InputIterator first, InputIterator last) {
  RAMJET_DISPATCH(reduce, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class InputIterator>
RAMJET_API iterator_value_t<InputIterator> reduce(InputIterator first, InputIterator last) {
  return thrust::reduce(detail::system_of<InputIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API T reduce(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                    T init) {
  RAMJET_DISPATCH(reduce, policy, first, last, init);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class T>
RAMJET_API T reduce(InputIterator first, InputIterator last, T init) {
  return thrust::reduce(detail::system_of<InputIterator>(), first, last, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T, class BinaryOp>
RAMJET_API T reduce(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                    T init, BinaryOp op) {
  RAMJET_DISPATCH(reduce, policy, first, last, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class T, class BinaryOp>
RAMJET_API T reduce(InputIterator first, InputIterator last, T init, BinaryOp op) {
  return thrust::reduce(detail::system_of<InputIterator>(), first, last, init, op);
}

/// The same, but assigns the sum to `*result` on the algorithm's system, so that `par_nosync` need not wait.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API void reduce_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH_VOID(reduce_into, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API void reduce_into(InputIterator first, InputIterator last, OutputIterator result) {
  thrust::reduce_into(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API void reduce_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, T init) {
  RAMJET_DISPATCH_VOID(reduce_into, policy, first, last, result, init);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T>
RAMJET_API void reduce_into(InputIterator first, InputIterator last, OutputIterator result, T init) {
  thrust::reduce_into(detail::system_of<InputIterator, OutputIterator>(), first, last, result, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API void reduce_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                            InputIterator last, OutputIterator result, T init, BinaryOp op) {
  RAMJET_DISPATCH_VOID(reduce_into, policy, first, last, result, init, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_API void reduce_into(InputIterator first, InputIterator last, OutputIterator result, T init, BinaryOp op) {
  thrust::reduce_into(detail::system_of<InputIterator, OutputIterator>(), first, last, result, init, op);
}

/// For each run of consecutive equal keys, writes its first key and the sum of its values, in the values' type. Returns
/// the ends of the results, which must not overlap the inputs. `op` must be associative.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(reduce_by_key, policy, keys_first, keys_last, values_first, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                                      ValueIterator values_first,
                                                                      KeyOutputIterator keys_result,
                                                                      ValueOutputIterator values_result) {
  return thrust::reduce_by_key(detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(),
                               keys_first, keys_last, values_first, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, KeyOutputIterator keys_result, ValueOutputIterator values_result,
    BinaryPredicate equal_keys) {
  RAMJET_DISPATCH(reduce_by_key, policy, keys_first, keys_last, values_first, keys_result, values_result, equal_keys);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                                      ValueIterator values_first,
                                                                      KeyOutputIterator keys_result,
                                                                      ValueOutputIterator values_result,
                                                                      BinaryPredicate equal_keys) {
  return thrust::reduce_by_key(detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(),
                               keys_first, keys_last, values_first, keys_result, values_result, equal_keys);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate, class BinaryOp>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, KeyOutputIterator keys_result, ValueOutputIterator values_result,
    BinaryPredicate equal_keys, BinaryOp op) {
  RAMJET_DISPATCH(reduce_by_key, policy, keys_first, keys_last, values_first, keys_result, values_result, equal_keys,
                  op);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate, class BinaryOp>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> reduce_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                                      ValueIterator values_first,
                                                                      KeyOutputIterator keys_result,
                                                                      ValueOutputIterator values_result,
                                                                      BinaryPredicate equal_keys, BinaryOp op) {
  return thrust::reduce_by_key(detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(),
                               keys_first, keys_last, values_first, keys_result, values_result, equal_keys, op);
}

}  // namespace thrust

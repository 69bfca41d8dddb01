// Reduces a range to one value, or each run of equal keys to one value.
#pragma once

#include <thrust/system/generic/reduce.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the reduction of `init` and all items under `op`. The accumulator has the type of `init`. `init` defaults to
/// a value-initialised item, and `op` to `plus`.
///
/// `op` must be associative. It must also be commutative when rocPRIM serves the call, as it does by default on AMD,
/// unless `op` declares `using is_commutative = std::false_type`.
///
///     thrust::device_vector<int> items{5, 1, 8};
///     thrust::reduce(items.begin(), items.end(), 100);  // returns 114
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

/// Computes what `reduce` returns, and assigns it to `*result` on the algorithm's system. Under `par_nosync` the call
/// therefore does not synchronise.
///
/// `result` must be writable from that system. `op` has the requirements that `reduce` states.
///
///     thrust::device_vector<int> items{5, 1, 8}, sum(1);
///     thrust::reduce_into(items.begin(), items.end(), sum.begin());  // sum is {14}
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

/// For each run of equal keys, writes its first key and the reduction of its values under `op`. The accumulator has the
/// value type of `values_first`. Returns the ends of the two outputs.
///
/// A run is a sequence of consecutive keys in which `equal_keys`, by default `equal_to`, holds for each pair of
/// neighbours. `op` defaults to `plus` and must be associative. The outputs must not overlap the inputs or each other.
///
///     thrust::device_vector<int> keys{7, 7, 2, 7}, values{1, 2, 4, 8}, run_keys(3), sums(3);
///     thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), run_keys.begin(), sums.begin());
///     // run_keys is {7, 2, 7}; sums is {3, 4, 8}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

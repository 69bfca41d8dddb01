// Compactions that assign the length of their output to `*count`, on the system of the policy. All keep the items'
// order.
//
// The count must not be anything that the call reads. One of 64 bits in plain memory costs a GPU no launch of its own.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/generic/into.h>

namespace thrust {

/// Copies the items that satisfy `pred`, and stores their number. The result must not overlap the input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class Predicate>
RAMJET_API void copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, OutputIterator result, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::copy_if_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, detail::absent(), result, detail::absent(),
                               count, pred);
}

/// Copies the items whose stencil satisfies `pred`, and stores their number. The result must not overlap an input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class CountIterator,
          class Predicate>
RAMJET_API void copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, StencilIterator stencil, OutputIterator result, CountIterator count,
                             Predicate pred) {
  const detail::named_call named("thrust::copy_if_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, stencil, result, detail::absent(), count, pred);
}

/// Copies the items that fail `pred`, and stores their number. The result must not overlap the input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class Predicate>
RAMJET_API void remove_copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, OutputIterator result, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_copy_if_into");
  thrust::copy_if_into(policy, first, last, result, count, detail::opposite(detail::policy_of(policy), pred));
}

/// Copies the items that do not equal `value`, and stores their number. The result must not overlap the input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class T>
RAMJET_API void remove_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                 InputIterator last, OutputIterator result, CountIterator count, const T& value) {
  const detail::named_call named("thrust::remove_copy_into");
  thrust::remove_copy_if_into(policy, first, last, result, count, detail::equals(detail::policy_of(policy), value));
}

/// Moves the items that fail `pred` to the front, and stores their number.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class Predicate>
RAMJET_API void remove_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                               ForwardIterator last, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::select_into(target, first, last, detail::absent(), first, detail::absent(), count,
                               detail::opposite(target, pred), true);
}

/// Moves the items whose stencil fails `pred` to the front, and stores their number.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class CountIterator, class Predicate>
RAMJET_API void remove_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                               ForwardIterator last, StencilIterator stencil, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::select_into(target, first, last, stencil, first, detail::absent(), count,
                               detail::opposite(target, pred), true);
}

/// Moves the items that do not equal `value` to the front, and stores their number.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class T>
RAMJET_API void remove_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                            ForwardIterator last, CountIterator count, const T& value) {
  const detail::named_call named("thrust::remove_into");
  thrust::remove_if_into(policy, first, last, count, detail::equals(detail::policy_of(policy), value));
}

/// Copies the items that satisfy `pred` to `out_true` and the others to `out_false`, and stores the number of the first
/// kind. No two ranges may overlap.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator1, class OutputIterator2, class CountIterator,
          class Predicate>
RAMJET_API void partition_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, OutputIterator1 out_true, OutputIterator2 out_false,
                                    CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::partition_copy_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, detail::absent(), out_true, out_false, count,
                               pred);
}

/// Copies the items whose stencil satisfies `pred` to `out_true` and the others to `out_false`, and stores the number
/// of the first kind. An output must overlap no other range.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class CountIterator, class Predicate>
RAMJET_API void partition_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, StencilIterator stencil, OutputIterator1 out_true,
                                    OutputIterator2 out_false, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::partition_copy_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, stencil, out_true, out_false, count, pred);
}

/// Moves the items that satisfy `pred` before the others, and stores their number. It takes scratch for all items.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class Predicate>
RAMJET_API void stable_partition_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::stable_partition_into");
  detail::generic::partition_stably_into(detail::policy_of(policy), first, last, detail::absent(), count, pred);
}

/// Moves the items whose stencil satisfies `pred` before the others, and stores their number. It takes scratch for all
/// items.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class CountIterator, class Predicate>
RAMJET_API void stable_partition_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, StencilIterator stencil, CountIterator count,
                                      Predicate pred) {
  const detail::named_call named("thrust::stable_partition_into");
  detail::generic::partition_stably_into(detail::policy_of(policy), first, last, stencil, count, pred);
}

/// Moves the first item of each run of equal ones to the front, and stores their number.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator,
          class BinaryPredicate = equal_to<iterator_value_t<ForwardIterator>>>
RAMJET_API void unique_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                            ForwardIterator last, CountIterator count, BinaryPredicate pred = BinaryPredicate()) {
  const detail::named_call named("thrust::unique_into");
  Derived& target = detail::policy_of(policy);
  detail::run_counted(target, first, count, detail::primitive::unique{true}, first, last, detail::absent(), first,
                      detail::absent(), detail::as_predicate(target, pred));
}

/// Copies the first item of each run of equal ones, and stores their number. The result must not overlap the input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator,
          class BinaryPredicate = equal_to<iterator_value_t<InputIterator>>>
RAMJET_API void unique_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                 InputIterator last, OutputIterator result, CountIterator count,
                                 BinaryPredicate pred = BinaryPredicate()) {
  const detail::named_call named("thrust::unique_copy_into");
  Derived& target = detail::policy_of(policy);
  detail::run_counted(target, result, count, detail::primitive::unique(), first, last, detail::absent(), result,
                      detail::absent(), detail::as_predicate(target, pred));
}

/// Moves the first key and value of each run of equal keys to the front, and stores the number of runs.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class CountIterator,
          class BinaryPredicate = equal_to<iterator_value_t<KeyIterator>>>
RAMJET_API void unique_by_key_into(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                   KeyIterator keys_last, ValueIterator values_first, CountIterator count,
                                   BinaryPredicate equal_keys = BinaryPredicate()) {
  const detail::named_call named("thrust::unique_by_key_into");
  Derived& target = detail::policy_of(policy);
  detail::run_counted(target, keys_first, count, detail::primitive::unique{true}, keys_first, keys_last, values_first,
                      keys_first, values_first, detail::as_predicate(target, equal_keys));
}

/// Copies the first key and value of each run of equal keys, and stores the number of runs. The results must not
/// overlap the inputs.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class CountIterator, class BinaryPredicate = equal_to<iterator_value_t<KeyIterator>>>
RAMJET_API void unique_by_key_copy_into(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                        KeyIterator keys_last, ValueIterator values_first,
                                        KeyOutputIterator keys_result, ValueOutputIterator values_result,
                                        CountIterator count, BinaryPredicate equal_keys = BinaryPredicate()) {
  const detail::named_call named("thrust::unique_by_key_copy_into");
  Derived& target = detail::policy_of(policy);
  detail::run_counted(target, keys_result, count, detail::primitive::unique(), keys_first, keys_last, values_first,
                      keys_result, values_result, detail::as_predicate(target, equal_keys));
}

/// For each run of equal keys, writes its first key and the sum of its values, in the values' type. Stores the number
/// of runs. The results must not overlap the inputs, and `op` must be associative.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class CountIterator, class BinaryPredicate = equal_to<iterator_value_t<KeyIterator>>,
          class BinaryOp = detail::default_functor_t<plus, iterator_value_t<ValueIterator>>>
RAMJET_API void reduce_by_key_into(const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first,
                                   KeyIterator keys_last, ValueIterator values_first, KeyOutputIterator keys_result,
                                   ValueOutputIterator values_result, CountIterator count,
                                   BinaryPredicate equal_keys = BinaryPredicate(), BinaryOp op = BinaryOp()) {
  const detail::named_call named("thrust::reduce_by_key_into");
  Derived& target = detail::policy_of(policy);
  using T = iterator_value_t<ValueIterator>;
  detail::run_counted(target, keys_result, count, detail::primitive::reduce_by_key(), keys_first, keys_last,
                      values_first, keys_result, values_result, detail::from_first<T>(),
                      detail::as_predicate(target, equal_keys), detail::returning<T>(target, op));
}

}  // namespace thrust

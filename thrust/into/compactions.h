// Stream compactions that assign the length of their output to `*count`, which must be writable from the policy's
// system. All of them keep the order of the items. The output whose length is measured needs a forward iterator.
//
// `*count` must not overlap anything that the call reads. If it is a 64-bit integer in contiguous memory, a GPU writes
// it with no extra kernel launch.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/generic/into.h>

THRUST_NS_PREFIX
namespace thrust {

/// Copies the items that satisfy `pred`, and writes their number to `*count`.
///
/// The output must not overlap the input.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{6, 2, 7, 1}, out(4), count(1);
///     thrust::copy_if_into(thrust::device, items.begin(), items.end(), out.begin(), count.begin(), _1 > 5);
///     // count is {2}; out starts with {6, 7}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class Predicate>
RAMJET_API void copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, OutputIterator result, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::copy_if_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, detail::absent(), result, detail::absent(),
                               count, pred);
}

/// Copies the items whose stencil item satisfies `pred`, and writes their number to `*count`.
///
/// The output must not overlap the input or the stencil.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class CountIterator,
          class Predicate>
RAMJET_API void copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                             InputIterator last, StencilIterator stencil, OutputIterator result, CountIterator count,
                             Predicate pred) {
  const detail::named_call named("thrust::copy_if_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, stencil, result, detail::absent(), count, pred);
}

/// Copies the items that do not satisfy `pred`, and writes their number to `*count`.
///
/// The output must not overlap the input.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6}, out(3), count(1);
///     thrust::remove_copy_if_into(thrust::device, items.begin(), items.end(), out.begin(), count.begin(), _1 < 0);
///     // count is {2}; out starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class Predicate>
RAMJET_API void remove_copy_if_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, OutputIterator result, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_copy_if_into");
  thrust::copy_if_into(policy, first, last, result, count, detail::opposite(detail::policy_of(policy), pred));
}

/// Copies the items that do not equal `value`, and writes their number to `*count`.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{5, 0, 6}, out(3), count(1);
///     thrust::remove_copy_into(thrust::device, items.begin(), items.end(), out.begin(), count.begin(), 0);
///     // count is {2}; out starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class CountIterator, class T>
RAMJET_API void remove_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                 InputIterator last, OutputIterator result, CountIterator count, const T& value) {
  const detail::named_call named("thrust::remove_copy_into");
  thrust::remove_copy_if_into(policy, first, last, result, count, detail::equals(detail::policy_of(policy), value));
}

/// Moves the items that do not satisfy `pred` to the front, and writes their number to `*count`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6}, count(1);
///     thrust::remove_if_into(thrust::device, items.begin(), items.end(), count.begin(), _1 < 0);
///     // count is {2}; items starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class Predicate>
RAMJET_API void remove_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                               ForwardIterator last, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::select_into(target, first, last, detail::absent(), first, detail::absent(), count,
                               detail::opposite(target, pred), true);
}

/// Moves the items whose stencil item does not satisfy `pred` to the front, and writes their number to `*count`.
///
/// `stencil` may equal `first`; no other overlap is allowed.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class CountIterator, class Predicate>
RAMJET_API void remove_if_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                               ForwardIterator last, StencilIterator stencil, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::remove_if_into");
  Derived& target = detail::policy_of(policy);
  detail::generic::select_into(target, first, last, stencil, first, detail::absent(), count,
                               detail::opposite(target, pred), true);
}

/// Moves the items that do not equal `value` to the front, and writes their number to `*count`.
///
///     thrust::device_vector<int> items{5, 0, 6}, count(1);
///     thrust::remove_into(thrust::device, items.begin(), items.end(), count.begin(), 0);
///     // count is {2}; items starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class T>
RAMJET_API void remove_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                            ForwardIterator last, CountIterator count, const T& value) {
  const detail::named_call named("thrust::remove_into");
  thrust::remove_if_into(policy, first, last, count, detail::equals(detail::policy_of(policy), value));
}

/// Copies the items that satisfy `pred` to `out_true`, and the others to `out_false`. Writes the length of `out_true`'s
/// output to `*count`.
///
/// The outputs must not overlap the input or each other.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9}, low(3), high(3), count(1);
///     thrust::partition_copy_into(thrust::device, items.begin(), items.end(), low.begin(), high.begin(),
///                                 count.begin(), _1 < 5);
///     // count is {1}; low starts with {1}; high starts with {8, 9}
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

/// Copies the items whose stencil item satisfies `pred` to `out_true`, and the others to `out_false`. Writes the length
/// of `out_true`'s output to `*count`.
///
/// The outputs must not overlap the inputs or each other.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator1, class OutputIterator2,
          class CountIterator, class Predicate>
RAMJET_API void partition_copy_into(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, StencilIterator stencil, OutputIterator1 out_true,
                                    OutputIterator2 out_false, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::partition_copy_into");
  detail::generic::select_into(detail::policy_of(policy), first, last, stencil, out_true, out_false, count, pred);
}

/// Moves the items that satisfy `pred` before the others, and writes their number to `*count`. The call takes temporary
/// storage for all items.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9}, count(1);
///     thrust::stable_partition_into(thrust::device, items.begin(), items.end(), count.begin(), _1 < 5);
///     // count is {1}; items is {1, 8, 9}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class CountIterator, class Predicate>
RAMJET_API void stable_partition_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, CountIterator count, Predicate pred) {
  const detail::named_call named("thrust::stable_partition_into");
  detail::generic::partition_stably_into(detail::policy_of(policy), first, last, detail::absent(), count, pred);
}

/// Moves the items whose stencil item satisfies `pred` before the others, and writes their number to `*count`. The call
/// takes temporary storage for all items.
///
/// `stencil` may equal `first`; no other overlap is allowed.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class CountIterator, class Predicate>
RAMJET_API void stable_partition_into(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, StencilIterator stencil, CountIterator count,
                                      Predicate pred) {
  const detail::named_call named("thrust::stable_partition_into");
  detail::generic::partition_stably_into(detail::policy_of(policy), first, last, stencil, count, pred);
}

/// Moves the first item of each run of equal items to the front, and writes the number of runs to `*count`.
///
///     thrust::device_vector<int> items{7, 7, 2}, count(1);
///     thrust::unique_into(thrust::device, items.begin(), items.end(), count.begin());
///     // count is {2}; items starts with {7, 2}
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

/// Copies the first item of each run of equal items, and writes the number of runs to `*count`.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{7, 7, 2}, out(3), count(1);
///     thrust::unique_copy_into(thrust::device, items.begin(), items.end(), out.begin(), count.begin());
///     // count is {2}; out starts with {7, 2}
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

/// Moves the first key of each run of equal keys to the front, and its value with it. Writes the number of runs to
/// `*count`.
///
/// The keys and the values must not overlap.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3}, count(1);
///     thrust::unique_by_key_into(thrust::device, keys.begin(), keys.end(), values.begin(), count.begin());
///     // count is {2}; keys starts with {7, 2}; values starts with {1, 3}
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

/// Copies the first key of each run of equal keys, and its value with it. Writes the number of runs to `*count`.
///
/// The outputs must not overlap the inputs or each other.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3}, run_keys(3), run_values(3), count(1);
///     thrust::unique_by_key_copy_into(thrust::device, keys.begin(), keys.end(), values.begin(), run_keys.begin(),
///                                     run_values.begin(), count.begin());
///     // count is {2}; run_keys starts with {7, 2}; run_values starts with {1, 3}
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

/// For each run of equal keys, writes its first key and the reduction of its values under `op`. The accumulator has the
/// value type of `values_first`. Writes the number of runs to `*count`.
///
/// `op` must be associative. The outputs must not overlap the inputs or each other.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 4}, run_keys(3), sums(3), count(1);
///     thrust::reduce_by_key_into(thrust::device, keys.begin(), keys.end(), values.begin(), run_keys.begin(),
///                                sums.begin(), count.begin());
///     // count is {2}; run_keys starts with {7, 2}; sums starts with {3, 4}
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
THRUST_NS_POSTFIX

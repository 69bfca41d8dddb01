// Keeps the first item of each run of equal items.
//
// A run is a sequence of consecutive items in which `pred`, by default `equal_to`, holds for each pair of neighbours.
// The range need not be sorted.
#pragma once

#include <thrust/count.h>
#include <thrust/system/generic/unique.h>

THRUST_NS_PREFIX
namespace thrust {

/// Moves the first item of each run of equal items to the front, in order, and returns the end of those. The items
/// after that are unspecified.
///
///     thrust::device_vector<int> items{7, 7, 2, 7};
///     thrust::unique(items.begin(), items.end());  // returns items.begin() + 3; items starts with {7, 2, 7}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator unique(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                  ForwardIterator last) {
  RAMJET_DISPATCH(unique, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API ForwardIterator unique(ForwardIterator first, ForwardIterator last) {
  return thrust::unique(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class BinaryPredicate>
RAMJET_API ForwardIterator unique(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                  ForwardIterator last, BinaryPredicate pred) {
  RAMJET_DISPATCH(unique, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class BinaryPredicate>
RAMJET_API ForwardIterator unique(ForwardIterator first, ForwardIterator last, BinaryPredicate pred) {
  return thrust::unique(detail::system_of<ForwardIterator>(), first, last, pred);
}

/// Copies the first item of each run of equal items. Returns the end of the output.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{7, 7, 2, 7}, out(3);
///     thrust::unique_copy(items.begin(), items.end(), out.begin());  // out is {7, 2, 7}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator unique_copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                      InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH(unique_copy, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API OutputIterator unique_copy(InputIterator first, InputIterator last, OutputIterator result) {
  return thrust::unique_copy(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator unique_copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                      InputIterator last, OutputIterator result, BinaryPredicate pred) {
  RAMJET_DISPATCH(unique_copy, policy, first, last, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator unique_copy(InputIterator first, InputIterator last, OutputIterator result,
                                      BinaryPredicate pred) {
  return thrust::unique_copy(detail::system_of<InputIterator, OutputIterator>(), first, last, result, pred);
}

/// Moves the first key of each run of equal keys to the front, and its value with it. Returns the new ends of the keys
/// and of the values. The items after those are unspecified.
///
/// The keys and the values must not overlap.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3};
///     thrust::unique_by_key(keys.begin(), keys.end(), values.begin());
///     // keys starts with {7, 2}; values starts with {1, 3}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(const detail::execution_policy_base<Derived>& policy,
                                                          KeyIterator keys_first, KeyIterator keys_last,
                                                          ValueIterator values_first) {
  RAMJET_DISPATCH(unique_by_key, policy, keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                          ValueIterator values_first) {
  return thrust::unique_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class BinaryPredicate>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(const detail::execution_policy_base<Derived>& policy,
                                                          KeyIterator keys_first, KeyIterator keys_last,
                                                          ValueIterator values_first, BinaryPredicate pred) {
  RAMJET_DISPATCH(unique_by_key, policy, keys_first, keys_last, values_first, pred);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class BinaryPredicate>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(KeyIterator keys_first, KeyIterator keys_last,
                                                          ValueIterator values_first, BinaryPredicate pred) {
  return thrust::unique_by_key(detail::system_of<KeyIterator, ValueIterator>(), keys_first, keys_last, values_first,
                               pred);
}

/// Copies the first key of each run of equal keys, and its value with it. Returns the ends of the two outputs.
///
/// The outputs must not overlap the inputs or each other.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3}, run_keys(2), run_values(2);
///     thrust::unique_by_key_copy(keys.begin(), keys.end(), values.begin(), run_keys.begin(), run_values.begin());
///     // run_keys is {7, 2}; run_values is {1, 3}
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(unique_by_key_copy, policy, keys_first, keys_last, values_first, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(KeyIterator keys_first,
                                                                           KeyIterator keys_last,
                                                                           ValueIterator values_first,
                                                                           KeyOutputIterator keys_result,
                                                                           ValueOutputIterator values_result) {
  return thrust::unique_by_key_copy(
      detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(), keys_first, keys_last,
      values_first, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(
    const detail::execution_policy_base<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last,
    ValueIterator values_first, KeyOutputIterator keys_result, ValueOutputIterator values_result,
    BinaryPredicate pred) {
  RAMJET_DISPATCH(unique_by_key_copy, policy, keys_first, keys_last, values_first, keys_result, values_result, pred);
}

RAMJET_ANY_CALLEE
template <class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(
    KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, BinaryPredicate pred) {
  return thrust::unique_by_key_copy(
      detail::system_of<KeyIterator, ValueIterator, KeyOutputIterator, ValueOutputIterator>(), keys_first, keys_last,
      values_first, keys_result, values_result, pred);
}

/// Returns the number of runs of equal items, which is the number of items that `unique` would keep.
///
///     thrust::device_vector<int> items{7, 7, 2, 7};
///     thrust::unique_count(items.begin(), items.end());  // returns 3
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API iterator_difference_t<ForwardIterator> unique_count(const detail::execution_policy_base<Derived>& policy,
                                                               ForwardIterator first, ForwardIterator last) {
  RAMJET_DISPATCH(unique_count, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API iterator_difference_t<ForwardIterator> unique_count(ForwardIterator first, ForwardIterator last) {
  return thrust::unique_count(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class BinaryPredicate>
RAMJET_API iterator_difference_t<ForwardIterator> unique_count(const detail::execution_policy_base<Derived>& policy,
                                                               ForwardIterator first, ForwardIterator last,
                                                               BinaryPredicate pred) {
  RAMJET_DISPATCH(unique_count, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class BinaryPredicate>
RAMJET_API iterator_difference_t<ForwardIterator> unique_count(ForwardIterator first, ForwardIterator last,
                                                               BinaryPredicate pred) {
  return thrust::unique_count(detail::system_of<ForwardIterator>(), first, last, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#endif

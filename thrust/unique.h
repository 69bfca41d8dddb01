// Keeps the first of each run of consecutive equal items.
#pragma once

#include <thrust/count.h>
#include <thrust/system/generic/unique.h>

namespace thrust {

/// Moves the first item of each run to the front, and returns their end. The items after it are unspecified.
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

/// Copies the first item of each run, and returns the end of the result, which must not overlap the input.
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

/// unique on the keys, with each kept key's value moved along. Returns both new ends.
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

/// unique_copy on the keys, with each kept key's value copied along. Returns the ends of the results.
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

/// How many runs there are.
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

// Merges two sorted ranges.
#pragma once

#include <thrust/system/generic/merge.h>

namespace thrust {

/// Writes the items of both ranges in order; of equivalent ones, those of the first range come first. Returns the end
/// of the result, which must not overlap the inputs.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator merge(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                OutputIterator result) {
  RAMJET_DISPATCH(merge, policy, first1, last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator merge(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                InputIterator2 last2, OutputIterator result) {
  return thrust::merge(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1, first2,
                       last2, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator merge(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(merge, policy, first1, last1, first2, last2, result, comp);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator merge(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                InputIterator2 last2, OutputIterator result, Compare comp) {
  return thrust::merge(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1, first2,
                       last2, result, comp);
}

/// The same on keys, with each key's value copied along. Returns the ends of the results.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(merge_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                  keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(KeyIterator1 keys_first1, KeyIterator1 keys_last1,
                                                                     KeyIterator2 keys_first2, KeyIterator2 keys_last2,
                                                                     ValueIterator1 values_first1,
                                                                     ValueIterator2 values_first2,
                                                                     KeyOutputIterator keys_result,
                                                                     ValueOutputIterator values_result) {
  return thrust::merge_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                KeyOutputIterator, ValueOutputIterator>(),
                              keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                              keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, Compare comp) {
  RAMJET_DISPATCH(merge_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                  keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(KeyIterator1 keys_first1, KeyIterator1 keys_last1,
                                                                     KeyIterator2 keys_first2, KeyIterator2 keys_last2,
                                                                     ValueIterator1 values_first1,
                                                                     ValueIterator2 values_first2,
                                                                     KeyOutputIterator keys_result,
                                                                     ValueOutputIterator values_result, Compare comp) {
  return thrust::merge_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                KeyOutputIterator, ValueOutputIterator>(),
                              keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                              keys_result, values_result, comp);
}

}  // namespace thrust

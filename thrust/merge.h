// Merges two sorted sequences.
#pragma once

#include <thrust/system/generic/merge.h>

THRUST_NS_PREFIX
namespace thrust {

/// Merges two sorted sequences into one. The merge is stable: among equivalent items, those of the first sequence come
/// first. Returns the end of the output.
///
/// Both inputs must be sorted by `comp`, a strict weak order that defaults to `less`. The output must not overlap an
/// input.
///
///     thrust::device_vector<int> a{1, 4, 6}, b{2, 4}, out(5);
///     thrust::merge(a.begin(), a.end(), b.begin(), b.end(), out.begin());  // out is {1, 2, 4, 4, 6}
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

/// Merges two sorted sequences of keys as `merge` does, and copies each key's value with it. Returns the ends of the
/// two outputs.
///
/// Both key ranges must be sorted by `comp`, a strict weak order that defaults to `less`. The outputs must not overlap
/// the inputs or each other.
///
///     thrust::device_vector<int> keys1{1, 4}, values1{10, 40}, keys2{2, 4}, values2{20, 41}, keys(4), values(4);
///     thrust::merge_by_key(keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(), values2.begin(),
///                          keys.begin(), values.begin());
///     // keys is {1, 2, 4, 4}; values is {10, 20, 40, 41}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

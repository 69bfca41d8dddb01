// Operations on sorted ranges as multisets. Each returns the end of its sorted result, which must not overlap an input.
#pragma once

#include <thrust/merge.h>
#include <thrust/system/generic/set_operations.h>

namespace thrust {

/// Of an item that the ranges hold m and n times, writes the m of the first and the last n - m of the second.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_union(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                    InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                    OutputIterator result) {
  RAMJET_DISPATCH(set_union, policy, first1, last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_union(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                    InputIterator2 last2, OutputIterator result) {
  return thrust::set_union(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1, first2,
                           last2, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_union(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                    InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                    OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(set_union, policy, first1, last1, first2, last2, result, comp);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_union(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                    InputIterator2 last2, OutputIterator result, Compare comp) {
  return thrust::set_union(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1, first2,
                           last2, result, comp);
}

/// The same on keys, with each key's value copied along. Returns the ends of the results.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(set_union_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  values_first2, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return thrust::set_union_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                    KeyOutputIterator, ValueOutputIterator>(),
                                  keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                                  keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, Compare comp) {
  RAMJET_DISPATCH(set_union_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  values_first2, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return thrust::set_union_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                    KeyOutputIterator, ValueOutputIterator>(),
                                  keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                                  keys_result, values_result, comp);
}

/// Of an item that the ranges hold m and n times, writes the first min(m, n) of the first.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_intersection(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                           InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                           OutputIterator result) {
  RAMJET_DISPATCH(set_intersection, policy, first1, last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_intersection(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                           InputIterator2 last2, OutputIterator result) {
  return thrust::set_intersection(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1,
                                  first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_intersection(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                           InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                           OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(set_intersection, policy, first1, last1, first2, last2, result, comp);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_intersection(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                           InputIterator2 last2, OutputIterator result, Compare comp) {
  return thrust::set_intersection(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1,
                                  first2, last2, result, comp);
}

/// The same on keys, with each key's value copied along. Returns the ends of the results.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  RAMJET_DISPATCH(set_intersection_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  return thrust::set_intersection_by_key(
      detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, KeyOutputIterator, ValueOutputIterator>(),
      keys_first1, keys_last1, keys_first2, keys_last2, values_first1, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  RAMJET_DISPATCH(set_intersection_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, KeyOutputIterator keys_result, ValueOutputIterator values_result, Compare comp) {
  return thrust::set_intersection_by_key(
      detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, KeyOutputIterator, ValueOutputIterator>(),
      keys_first1, keys_last1, keys_first2, keys_last2, values_first1, keys_result, values_result, comp);
}

/// Of an item that the ranges hold m and n times, writes the last m - n of the first.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_difference(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                         InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                         OutputIterator result) {
  RAMJET_DISPATCH(set_difference, policy, first1, last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_difference(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                         InputIterator2 last2, OutputIterator result) {
  return thrust::set_difference(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1,
                                first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_difference(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                         InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                         OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(set_difference, policy, first1, last1, first2, last2, result, comp);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_difference(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                         InputIterator2 last2, OutputIterator result, Compare comp) {
  return thrust::set_difference(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1,
                                first2, last2, result, comp);
}

/// The same on keys, with each key's value copied along. Returns the ends of the results.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(set_difference_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  values_first2, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return thrust::set_difference_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                         KeyOutputIterator, ValueOutputIterator>(),
                                       keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                                       keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, Compare comp) {
  RAMJET_DISPATCH(set_difference_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                  values_first2, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return thrust::set_difference_by_key(detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2,
                                                         KeyOutputIterator, ValueOutputIterator>(),
                                       keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2,
                                       keys_result, values_result, comp);
}

/// Of an item that the ranges hold m and n times, writes the last m - n of the first or the last n - m of the second.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_symmetric_difference(const detail::execution_policy_base<Derived>& policy,
                                                   InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                                   InputIterator2 last2, OutputIterator result) {
  RAMJET_DISPATCH(set_symmetric_difference, policy, first1, last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_symmetric_difference(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                                   InputIterator2 last2, OutputIterator result) {
  return thrust::set_symmetric_difference(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1,
                                          last1, first2, last2, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_symmetric_difference(const detail::execution_policy_base<Derived>& policy,
                                                   InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                                   InputIterator2 last2, OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(set_symmetric_difference, policy, first1, last1, first2, last2, result, comp);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_symmetric_difference(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                                   InputIterator2 last2, OutputIterator result, Compare comp) {
  return thrust::set_symmetric_difference(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1,
                                          last1, first2, last2, result, comp);
}

/// The same on keys, with each key's value copied along. Returns the ends of the results.
RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  RAMJET_DISPATCH(set_symmetric_difference_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2,
                  values_first1, values_first2, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return thrust::set_symmetric_difference_by_key(
      detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2, KeyOutputIterator,
                        ValueOutputIterator>(),
      keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2, keys_result, values_result);
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    const detail::execution_policy_base<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1,
    KeyIterator2 keys_first2, KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, Compare comp) {
  RAMJET_DISPATCH(set_symmetric_difference_by_key, policy, keys_first1, keys_last1, keys_first2, keys_last2,
                  values_first1, values_first2, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2, KeyIterator2 keys_last2,
    ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return thrust::set_symmetric_difference_by_key(
      detail::system_of<KeyIterator1, KeyIterator2, ValueIterator1, ValueIterator2, KeyOutputIterator,
                        ValueOutputIterator>(),
      keys_first1, keys_last1, keys_first2, keys_last2, values_first1, values_first2, keys_result, values_result, comp);
}

}  // namespace thrust

// Set operations on sorted sequences. They treat their inputs as multisets, and their outputs are sorted too.
#pragma once

#include <thrust/merge.h>
#include <thrust/system/generic/set_operations.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes the items that are in either input. If an item occurs m times in the first input and n times in the second,
/// the output gets all m from the first, and then the last `max(n - m, 0)` from the second. Returns the end of the
/// output.
///
/// Both inputs must be sorted by `comp`, a strict weak order that defaults to `less`. The output must not overlap an
/// input.
///
///     thrust::device_vector<int> a{1, 3, 3}, b{3, 5}, out(4);
///     thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), out.begin());  // out is {1, 3, 3, 5}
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

/// Computes the set_union of the keys, and copies each kept key's value with it. Returns the ends of the two outputs.
///
/// Both key ranges must be sorted by `comp`, a strict weak order that defaults to `less`. The outputs must not overlap
/// the inputs or each other.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(3), values(3);
///     thrust::set_union_by_key(keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(),
///                              values2.begin(), keys.begin(), values.begin());
///     // keys is {1, 3, 5}; values is {10, 30, 51}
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

/// Writes the items that are in both inputs. If an item occurs m times in the first input and n times in the second,
/// the output gets the first `min(m, n)` from the first input. Returns the end of the output.
///
/// Both inputs must be sorted by `comp`, a strict weak order that defaults to `less`. The output must not overlap an
/// input.
///
///     thrust::device_vector<int> a{1, 3, 3}, b{3, 5}, out(1);
///     thrust::set_intersection(a.begin(), a.end(), b.begin(), b.end(), out.begin());  // out is {3}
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

/// Computes the set_intersection of the keys, and copies each kept key's value with it. Every kept key is from the
/// first input, so the second has no values. Returns the ends of the two outputs.
///
/// Both key ranges must be sorted by `comp`, a strict weak order that defaults to `less`. The outputs must not overlap
/// the inputs or each other.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, keys(1), values(1);
///     thrust::set_intersection_by_key(keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(),
///                                     keys.begin(), values.begin());
///     // keys is {3}; values is {30}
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

/// Writes the items of the first input that are not in the second. If an item occurs m times in the first input and n
/// times in the second, the output gets the last `max(m - n, 0)` from the first. Returns the end of the output.
///
/// Both inputs must be sorted by `comp`, a strict weak order that defaults to `less`. The output must not overlap an
/// input.
///
///     thrust::device_vector<int> a{1, 3, 3}, b{3, 5}, out(2);
///     thrust::set_difference(a.begin(), a.end(), b.begin(), b.end(), out.begin());  // out is {1, 3}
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

/// Computes the set_difference of the keys, and copies each kept key's value with it. Returns the ends of the two
/// outputs.
///
/// Both key ranges must be sorted by `comp`, a strict weak order that defaults to `less`. The outputs must not overlap
/// the inputs or each other.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(1), values(1);
///     thrust::set_difference_by_key(keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(),
///                                   values2.begin(), keys.begin(), values.begin());
///     // keys is {1}; values is {10}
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

/// Writes the items that are in exactly one input. If an item occurs m times in the first input and n times in the
/// second, the output gets the last `|m - n|` from the input that has more. Returns the end of the output.
///
/// Both inputs must be sorted by `comp`, a strict weak order that defaults to `less`. The output must not overlap an
/// input.
///
///     thrust::device_vector<int> a{1, 3, 3}, b{3, 5}, out(3);
///     thrust::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), out.begin());  // out is {1, 3, 5}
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

/// Computes the set_symmetric_difference of the keys, and copies each kept key's value with it. Returns the ends of the
/// two outputs.
///
/// Both key ranges must be sorted by `comp`, a strict weak order that defaults to `less`. The outputs must not overlap
/// the inputs or each other.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(2), values(2);
///     thrust::set_symmetric_difference_by_key(keys1.begin(), keys1.end(), keys2.begin(), keys2.end(),
///                                             values1.begin(), values2.begin(), keys.begin(), values.begin());
///     // keys is {1, 5}; values is {10, 51}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#include <thrust/iterator/constant_iterator.h>
#endif

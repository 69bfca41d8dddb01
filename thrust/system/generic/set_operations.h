// The algorithms of <thrust/set_operations.h>, for every system.
#pragma once

#include <thrust/system/generic/merge.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_union(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                    InputIterator2 first2, InputIterator2 last2, OutputIterator result) {
  return set_union(derived_cast(policy), first1, last1, first2, last2, result,
                   default_less<InputIterator1, InputIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_union(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                    InputIterator2 first2, InputIterator2 last2, OutputIterator result, Compare comp) {
  return generic::merge_by_rule<keep_union>(derived_cast(policy), first1, last1, first2, last2, absent(), absent(),
                                            result, absent(), comp)
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return set_union_by_key(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                          values_first2, keys_result, values_result, default_less<KeyIterator1, KeyIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_union_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return generic::merge_by_rule<keep_union>(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2,
                                            values_first1, values_first2, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_intersection(execution_policy<Derived>& policy, InputIterator1 first1,
                                           InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                           OutputIterator result) {
  return set_intersection(derived_cast(policy), first1, last1, first2, last2, result,
                          default_less<InputIterator1, InputIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_intersection(execution_policy<Derived>& policy, InputIterator1 first1,
                                           InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                           OutputIterator result, Compare comp) {
  return generic::merge_by_rule<keep_intersection>(derived_cast(policy), first1, last1, first2, last2, absent(),
                                                   absent(), result, absent(), comp)
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return set_intersection_by_key(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                                 keys_result, values_result, default_less<KeyIterator1, KeyIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_intersection_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return generic::merge_by_rule<keep_intersection>(derived_cast(policy), keys_first1, keys_last1, keys_first2,
                                                   keys_last2, values_first1, absent(), keys_result, values_result,
                                                   comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_difference(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                         InputIterator2 first2, InputIterator2 last2, OutputIterator result) {
  return set_difference(derived_cast(policy), first1, last1, first2, last2, result,
                        default_less<InputIterator1, InputIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_difference(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                         InputIterator2 first2, InputIterator2 last2, OutputIterator result,
                                         Compare comp) {
  return generic::merge_by_rule<keep_difference>(derived_cast(policy), first1, last1, first2, last2, absent(), absent(),
                                                 result, absent(), comp)
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return set_difference_by_key(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                               values_first2, keys_result, values_result, default_less<KeyIterator1, KeyIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_difference_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return generic::merge_by_rule<keep_difference>(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2,
                                                 values_first1, values_first2, keys_result, values_result, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator set_symmetric_difference(execution_policy<Derived>& policy, InputIterator1 first1,
                                                   InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                                   OutputIterator result) {
  return set_symmetric_difference(derived_cast(policy), first1, last1, first2, last2, result,
                                  default_less<InputIterator1, InputIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator set_symmetric_difference(execution_policy<Derived>& policy, InputIterator1 first1,
                                                   InputIterator1 last1, InputIterator2 first2, InputIterator2 last2,
                                                   OutputIterator result, Compare comp) {
  return generic::merge_by_rule<keep_symmetric_difference>(derived_cast(policy), first1, last1, first2, last2, absent(),
                                                           absent(), result, absent(), comp)
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return set_symmetric_difference_by_key(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2,
                                         values_first1, values_first2, keys_result, values_result,
                                         default_less<KeyIterator1, KeyIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> set_symmetric_difference_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return generic::merge_by_rule<keep_symmetric_difference>(derived_cast(policy), keys_first1, keys_last1, keys_first2,
                                                           keys_last2, values_first1, values_first2, keys_result,
                                                           values_result, comp);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

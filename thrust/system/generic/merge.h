// The algorithms of <thrust/merge.h>, for every system.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/system/generic/debug.h>
#include <thrust/system/primitives/merge.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// The default comparator: `less<T>`, which a user may have specialised, if both value types are T, and else `less<>`.
template <class First, class Second>
using default_less = less<std::conditional_t<std::is_same_v<value_t<First>, value_t<Second>>, value_t<First>, void>>;

RAMJET_ANY_CALLEE
template <class Rule, class Policy, class Keys1, class Keys2, class Values1, class Values2, class KeysOutput,
          class ValuesOutput, class Compare>
RAMJET_API pair<KeysOutput, ValuesOutput> merge_by_rule(Policy& policy, Keys1 first1, Keys1 last1, Keys2 first2,
                                                        Keys2 last2, Values1 values1, Values2 values2,
                                                        KeysOutput keys_result, ValuesOutput values_result,
                                                        const Compare& comp) {
  RAMJET_DEBUG_CHECK(check_merge_input<value_t<Keys2>>(policy, first1, last1, as_predicate(policy, comp)));
  RAMJET_DEBUG_CHECK(check_merge_input<value_t<Keys1>>(policy, first2, last2, as_predicate(policy, comp)));
  detail::check_range(first2, last2);
  return run_on(policy, primitive::merge<Rule>(), first1, last1, values1,
                keyed_range<Keys2, Values2>{first2, last2, values2}, keys_result, values_result,
                detail::merge_order<value_t<Keys1>, value_t<Keys2>>(as_predicate(policy, comp)));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator>
RAMJET_API OutputIterator merge(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                InputIterator2 first2, InputIterator2 last2, OutputIterator result) {
  return merge(derived_cast(policy), first1, last1, first2, last2, result,
               default_less<InputIterator1, InputIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class Compare>
RAMJET_API OutputIterator merge(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                                InputIterator2 first2, InputIterator2 last2, OutputIterator result, Compare comp) {
  return generic::merge_by_rule<keep_all>(derived_cast(policy), first1, last1, first2, last2, absent(), absent(),
                                          result, absent(), comp)
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result) {
  return merge_by_key(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2, values_first1,
                      values_first2, keys_result, values_result, default_less<KeyIterator1, KeyIterator2>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator1, class KeyIterator2, class ValueIterator1, class ValueIterator2,
          class KeyOutputIterator, class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> merge_by_key(
    execution_policy<Derived>& policy, KeyIterator1 keys_first1, KeyIterator1 keys_last1, KeyIterator2 keys_first2,
    KeyIterator2 keys_last2, ValueIterator1 values_first1, ValueIterator2 values_first2, KeyOutputIterator keys_result,
    ValueOutputIterator values_result, Compare comp) {
  return generic::merge_by_rule<keep_all>(derived_cast(policy), keys_first1, keys_last1, keys_first2, keys_last2,
                                          values_first1, values_first2, keys_result, values_result, comp);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

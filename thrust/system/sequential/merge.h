// The serial merge, which also implements the set operations.
#pragma once

#include <thrust/system/sequential/select.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Advances past the first item of the sorted sequence `side`. With `Keep`, it first copies the item to the outputs.
RAMJET_ANY_CALLEE
template <bool Keep, class Side, class Results>
THRUST_HOST_DEVICE void take_front(Side& side, [[maybe_unused]] Results& results) {
  if constexpr (Keep) {
    detail::append_from(results.first, side.first);
    detail::append_from(results.second, side.values);
  }
  ++side.first;
  ++side.values;
}

namespace primitive {

RAMJET_ANY_CALLEE
template <class Rule, class Keys, class Values, class Side, class KeysOutput, class ValuesOutput, class Less>
THRUST_HOST_DEVICE pair<KeysOutput, ValuesOutput> run_serial(merge<Rule> /*primitive*/, Keys keys, Keys keys_last,
                                                             Values values, Side second, KeysOutput keys_result,
                                                             ValuesOutput values_result, Less less) {
  keyed_range<Keys, Values> first{keys, keys_last, values};
  pair<KeysOutput, ValuesOutput> results(keys_result, values_result);
  while (first.first != first.last && second.first != second.last) {
    if (less(*second.first, *first.first)) {
      detail::take_front<Rule::keeps_lone_second>(second, results);
    } else if constexpr (Rule::keeps_all) {
      detail::take_front<true>(first, results);
    } else if (less(*first.first, *second.first)) {
      detail::take_front<Rule::keeps_lone_first>(first, results);
    } else {
      detail::take_front<Rule::keeps_partnered_first>(first, results);
      detail::take_front<false>(second, results);
    }
  }
  while (Rule::keeps_lone_first && first.first != first.last)
    detail::take_front<Rule::keeps_lone_first>(first, results);
  while (Rule::keeps_lone_second && second.first != second.last)
    detail::take_front<Rule::keeps_lone_second>(second, results);
  return results;
}

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX

// The algorithms of <thrust/unique.h>, for every system.
#pragma once

#include <thrust/system/generic/count.h>
#include <thrust/system/primitives/select.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator unique(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last) {
  return unique(derived_cast(policy), first, last, equal_to<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class BinaryPredicate>
RAMJET_API ForwardIterator unique(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                  BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::unique{true}, first, last, absent(), first, absent(), as_predicate(policy, pred))
      .first;
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator unique_copy(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                                      OutputIterator result) {
  return unique_copy(derived_cast(policy), first, last, result, equal_to<value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class BinaryPredicate>
RAMJET_API OutputIterator unique_copy(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                      OutputIterator result, BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::unique(), first, last, absent(), result, absent(), as_predicate(policy, pred)).first;
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(execution_policy<Derived>& policy, KeyIterator keys_first,
                                                          KeyIterator keys_last, ValueIterator values_first) {
  return unique_by_key(derived_cast(policy), keys_first, keys_last, values_first, equal_to<value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class BinaryPredicate>
RAMJET_API pair<KeyIterator, ValueIterator> unique_by_key(execution_policy<Derived>& base, KeyIterator keys_first,
                                                          KeyIterator keys_last, ValueIterator values_first,
                                                          BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::unique{true}, keys_first, keys_last, values_first, keys_first, values_first,
                as_predicate(policy, pred));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(
    execution_policy<Derived>& policy, KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first,
    KeyOutputIterator keys_result, ValueOutputIterator values_result) {
  return unique_by_key_copy(derived_cast(policy), keys_first, keys_last, values_first, keys_result, values_result,
                            equal_to<value_t<KeyIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class KeyOutputIterator, class ValueOutputIterator,
          class BinaryPredicate>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> unique_by_key_copy(
    execution_policy<Derived>& base, KeyIterator keys_first, KeyIterator keys_last, ValueIterator values_first,
    KeyOutputIterator keys_result, ValueOutputIterator values_result, BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::unique(), keys_first, keys_last, values_first, keys_result, values_result,
                as_predicate(policy, pred));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API difference_t<ForwardIterator> unique_count(execution_policy<Derived>& policy, ForwardIterator first,
                                                      ForwardIterator last) {
  return unique_count(derived_cast(policy), first, last, equal_to<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class BinaryPredicate>
RAMJET_API difference_t<ForwardIterator> unique_count(execution_policy<Derived>& base, ForwardIterator first,
                                                      ForwardIterator last, BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  const std::size_t size = detail::checked_length(first, last);
  if (size == 0) return 0;
  const auto neighbours = thrust::make_zip_iterator(first, detail::advanced(first, 1));
  return static_cast<difference_t<ForwardIterator>>(1 + count_if(policy, neighbours,
                                                                 detail::advanced(neighbours, size - 1),
                                                                 detail::unzipping(opposite(policy, pred))));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

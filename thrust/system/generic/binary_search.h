// The algorithms of <thrust/binary_search.h>, for every system.
#pragma once

#include <thrust/system/generic/debug.h>
#include <thrust/system/primitives/search.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// Finds the lower or upper bound of one value, as the partition point of the items that come before it.
RAMJET_ANY_CALLEE
template <search_for Answer, class Policy, class Iterator, class T, class Compare>
RAMJET_API Iterator find_bound(Policy& policy, Iterator first, Iterator last, const T& value, const Compare& comp) {
  const auto order = as_predicate(policy, comp);
  const before_bound<Answer, value_argument_t<stored_t<T>>, decltype(order)> comes_first{value, order};
  RAMJET_DEBUG_CHECK(check_partitioned(policy, first, last, comes_first));
  return run_on(policy, primitive::partition_point(), first, last, comes_first);
}

RAMJET_ANY_CALLEE
template <search_for Answer, class Policy, class Iterator, class Needles, class Output, class Compare>
RAMJET_API Output search_each(Policy& policy, Iterator first, Iterator last, Needles needles, Needles needles_last,
                              Output result, const Compare& comp) {
  detail::check_range(needles, needles_last);
  RAMJET_DEBUG_CHECK(
      check_search_input<Answer>(policy, first, last, needles, needles_last, as_predicate(policy, comp)));
  return run_on(policy, primitive::search<Answer>(), first, last, needles, needles_last, result,
                as_predicate(policy, comp));
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator lower_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                       const T& value) {
  return lower_bound(derived_cast(policy), first, last, value,
                     default_functor_t<less, value_t<ForwardIterator>, stored_t<T>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator lower_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                       const T& value, Compare comp) {
  return generic::find_bound<search_for::lower_bound>(derived_cast(policy), first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator upper_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                       const T& value) {
  return upper_bound(derived_cast(policy), first, last, value,
                     default_functor_t<less, value_t<ForwardIterator>, stored_t<T>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator upper_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                       const T& value, Compare comp) {
  return generic::find_bound<search_for::upper_bound>(derived_cast(policy), first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(execution_policy<Derived>& policy, ForwardIterator first,
                                                              ForwardIterator last, const T& value) {
  return equal_range(derived_cast(policy), first, last, value,
                     default_functor_t<less, value_t<ForwardIterator>, stored_t<T>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(execution_policy<Derived>& base, ForwardIterator first,
                                                              ForwardIterator last, const T& value, Compare comp) {
  Derived& policy = derived_cast(base);
  const ForwardIterator lower = lower_bound(policy, first, last, value, comp);
  return {lower, upper_bound(policy, lower, last, value, comp)};
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API bool binary_search(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                              const T& value) {
  return binary_search(derived_cast(policy), first, last, value,
                       default_functor_t<less, value_t<ForwardIterator>, stored_t<T>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API bool binary_search(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                              const T& value, Compare comp) {
  Derived& policy = derived_cast(base);
  const ForwardIterator lower = lower_bound(policy, first, last, value, comp);
  return lower != last && upper_bound(policy, lower, detail::advanced(lower, 1), value, comp) != lower;
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator lower_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                      InputIterator values_first, InputIterator values_last, OutputIterator result) {
  return lower_bound(derived_cast(policy), first, last, values_first, values_last, result,
                     default_functor_t<less, value_t<ForwardIterator>, value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator lower_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                      InputIterator values_first, InputIterator values_last, OutputIterator result,
                                      Compare comp) {
  return generic::search_each<search_for::lower_bound>(derived_cast(policy), first, last, values_first, values_last,
                                                       result, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator upper_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                      InputIterator values_first, InputIterator values_last, OutputIterator result) {
  return upper_bound(derived_cast(policy), first, last, values_first, values_last, result,
                     default_functor_t<less, value_t<ForwardIterator>, value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator upper_bound(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                      InputIterator values_first, InputIterator values_last, OutputIterator result,
                                      Compare comp) {
  return generic::search_each<search_for::upper_bound>(derived_cast(policy), first, last, values_first, values_last,
                                                       result, comp);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator binary_search(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                        InputIterator values_first, InputIterator values_last, OutputIterator result) {
  return binary_search(derived_cast(policy), first, last, values_first, values_last, result,
                       default_functor_t<less, value_t<ForwardIterator>, value_t<InputIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator binary_search(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last,
                                        InputIterator values_first, InputIterator values_last, OutputIterator result,
                                        Compare comp) {
  return generic::search_each<search_for::presence>(derived_cast(policy), first, last, values_first, values_last,
                                                    result, comp);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

// Searches a sorted range, for one value or for many at once. The default order is less.
#pragma once

#include <thrust/system/generic/binary_search.h>

namespace thrust {

/// Returns the first item that is not less than `value`, or `last`.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API ForwardIterator lower_bound(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::lower_bound(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator lower_bound(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::lower_bound(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Returns the first item that is greater than `value`, or `last`.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API ForwardIterator upper_bound(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::upper_bound(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API ForwardIterator upper_bound(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::upper_bound(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Returns both bounds, between which the items are equivalent to `value`.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(const detail::execution_policy_base<Derived>& policy,
                                                              ForwardIterator first, ForwardIterator last,
                                                              const T& value) {
  RAMJET_DISPATCH(equal_range, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(ForwardIterator first, ForwardIterator last,
                                                              const T& value) {
  return thrust::equal_range(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(const detail::execution_policy_base<Derived>& policy,
                                                              ForwardIterator first, ForwardIterator last,
                                                              const T& value, Compare comp) {
  RAMJET_DISPATCH(equal_range, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> equal_range(ForwardIterator first, ForwardIterator last,
                                                              const T& value, Compare comp) {
  return thrust::equal_range(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Whether an item is equivalent to `value`.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API bool binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                              ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(binary_search, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API bool binary_search(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::binary_search(detail::system_of<ForwardIterator>(), first, last, value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T, class Compare>
RAMJET_API bool binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                              ForwardIterator last, const T& value, Compare comp) {
  RAMJET_DISPATCH(binary_search, policy, first, last, value, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T, class Compare>
RAMJET_API bool binary_search(ForwardIterator first, ForwardIterator last, const T& value, Compare comp) {
  return thrust::binary_search(detail::system_of<ForwardIterator>(), first, last, value, comp);
}

/// Writes the index of the lower bound of each of the values, and returns the end of the result.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator lower_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result) {
  return thrust::lower_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator lower_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(lower_bound, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator lower_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::lower_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result, comp);
}

/// The same for upper bounds.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator upper_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result) {
  return thrust::upper_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator upper_bound(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                      ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                      OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(upper_bound, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator upper_bound(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                      InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::upper_bound(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                             values_first, values_last, result, comp);
}

/// Writes for each of the values whether an item is equivalent to it.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                        ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                        OutputIterator result) {
  RAMJET_DISPATCH(binary_search, policy, first, last, values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator binary_search(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                        InputIterator values_last, OutputIterator result) {
  return thrust::binary_search(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                               values_first, values_last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator binary_search(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                        ForwardIterator last, InputIterator values_first, InputIterator values_last,
                                        OutputIterator result, Compare comp) {
  RAMJET_DISPATCH(binary_search, policy, first, last, values_first, values_last, result, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class InputIterator, class OutputIterator, class Compare>
RAMJET_API OutputIterator binary_search(ForwardIterator first, ForwardIterator last, InputIterator values_first,
                                        InputIterator values_last, OutputIterator result, Compare comp) {
  return thrust::binary_search(detail::system_of<ForwardIterator, InputIterator, OutputIterator>(), first, last,
                               values_first, values_last, result, comp);
}

}  // namespace thrust

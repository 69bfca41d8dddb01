// Finds the least and the greatest item.
#pragma once

#include <thrust/detail/minmax.h>
#include <thrust/system/generic/extrema.h>

namespace thrust {

/// Returns the first least item, or `last` for an empty range.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator min_element(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last) {
  RAMJET_DISPATCH(min_element, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API ForwardIterator min_element(ForwardIterator first, ForwardIterator last) {
  return thrust::min_element(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator min_element(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, Compare comp) {
  RAMJET_DISPATCH(min_element, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Compare>
RAMJET_API ForwardIterator min_element(ForwardIterator first, ForwardIterator last, Compare comp) {
  return thrust::min_element(detail::system_of<ForwardIterator>(), first, last, comp);
}

/// Returns the first greatest item, or `last` for an empty range.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator max_element(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last) {
  RAMJET_DISPATCH(max_element, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API ForwardIterator max_element(ForwardIterator first, ForwardIterator last) {
  return thrust::max_element(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator max_element(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                       ForwardIterator last, Compare comp) {
  RAMJET_DISPATCH(max_element, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Compare>
RAMJET_API ForwardIterator max_element(ForwardIterator first, ForwardIterator last, Compare comp) {
  return thrust::max_element(detail::system_of<ForwardIterator>(), first, last, comp);
}

/// Returns both in one pass. Unlike std::minmax_element, it gives the first of several greatest items.
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(const detail::execution_policy_base<Derived>& policy,
                                                                 ForwardIterator first, ForwardIterator last) {
  RAMJET_DISPATCH(minmax_element, policy, first, last);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(ForwardIterator first, ForwardIterator last) {
  return thrust::minmax_element(detail::system_of<ForwardIterator>(), first, last);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(const detail::execution_policy_base<Derived>& policy,
                                                                 ForwardIterator first, ForwardIterator last,
                                                                 Compare comp) {
  RAMJET_DISPATCH(minmax_element, policy, first, last, comp);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(ForwardIterator first, ForwardIterator last,
                                                                 Compare comp) {
  return thrust::minmax_element(detail::system_of<ForwardIterator>(), first, last, comp);
}

}  // namespace thrust

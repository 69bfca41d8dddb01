// Finds the smallest and the largest item.
#pragma once

#include <thrust/detail/minmax.h>
#include <thrust/system/generic/extrema.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns an iterator to the first smallest item, or `last` if the range is empty.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{5, 2, 8, 2, 8};
///     thrust::min_element(items.begin(), items.end());  // returns items.begin() + 1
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

/// Returns an iterator to the first largest item, or `last` if the range is empty.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{5, 2, 8, 2, 8};
///     thrust::max_element(items.begin(), items.end());  // returns items.begin() + 2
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

/// Returns the pair of min_element and max_element, in one pass. Of several largest items it finds the first, whereas
/// std::minmax_element finds the last.
///
/// `comp` must be a strict weak order, and defaults to `less`.
///
///     thrust::device_vector<int> items{5, 2, 8, 2, 8};
///     thrust::minmax_element(items.begin(), items.end());  // returns {items.begin() + 1, items.begin() + 2}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

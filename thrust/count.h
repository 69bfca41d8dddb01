// Counts the items that equal a value or satisfy a predicate.
#pragma once

#include <thrust/system/generic/count.h>
#include <thrust/transform_reduce.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the number of items that equal `value`.
///
///     thrust::device_vector<int> items{4, 1, 4, 9};
///     thrust::count(items.begin(), items.end(), 4);  // returns 2
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API iterator_difference_t<InputIterator> count(const detail::execution_policy_base<Derived>& policy,
                                                      InputIterator first, InputIterator last, const T& value) {
  RAMJET_DISPATCH(count, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class T>
RAMJET_API iterator_difference_t<InputIterator> count(InputIterator first, InputIterator last, const T& value) {
  return thrust::count(detail::system_of<InputIterator>(), first, last, value);
}

/// Returns the number of items that satisfy `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{4, 1, 4, 9};
///     thrust::count_if(items.begin(), items.end(), _1 > 3);  // returns 3
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API iterator_difference_t<InputIterator> count_if(const detail::execution_policy_base<Derived>& policy,
                                                         InputIterator first, InputIterator last, Predicate pred) {
  RAMJET_DISPATCH(count_if, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API iterator_difference_t<InputIterator> count_if(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::count_if(detail::system_of<InputIterator>(), first, last, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

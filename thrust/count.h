// Counts items.
#pragma once

#include <thrust/system/generic/count.h>
#include <thrust/transform_reduce.h>

namespace thrust {

/// How many items equal `value`.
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

/// How many items satisfy `pred`.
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

// Finds the first item that passes a test.
#pragma once

#include <thrust/system/generic/find.h>

namespace thrust {

/// Returns the first item that equals `value`, or `last`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API InputIterator find(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                              InputIterator last, const T& value) {
  RAMJET_DISPATCH(find, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class T>
RAMJET_API InputIterator find(InputIterator first, InputIterator last, const T& value) {
  return thrust::find(detail::system_of<InputIterator>(), first, last, value);
}

/// Returns the first item for which `pred` holds, or `last`. A parallel system may test some later items too.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API InputIterator find_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                 InputIterator last, Predicate pred) {
  RAMJET_DISPATCH(find_if, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API InputIterator find_if(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::find_if(detail::system_of<InputIterator>(), first, last, pred);
}

/// Returns the first item for which `pred` does not hold, or `last`.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API InputIterator find_if_not(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                     InputIterator last, Predicate pred) {
  RAMJET_DISPATCH(find_if_not, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API InputIterator find_if_not(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::find_if_not(detail::system_of<InputIterator>(), first, last, pred);
}

}  // namespace thrust

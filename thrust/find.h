// Finds the first item that equals a value or satisfies a predicate.
#pragma once

#include <thrust/system/generic/find.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns an iterator to the first item that equals `value`, or `last` if there is none.
///
///     thrust::device_vector<int> items{3, 8, 5, 8};
///     thrust::find(items.begin(), items.end(), 8);  // returns items.begin() + 1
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

/// Returns an iterator to the first item that satisfies `pred`, or `last` if there is none. A parallel system may also
/// call `pred` on items after that one.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{3, 8, 5, 8};
///     thrust::find_if(items.begin(), items.end(), _1 > 4);  // returns items.begin() + 1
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

/// Returns an iterator to the first item that does not satisfy `pred`, or `last` if there is none. A parallel system
/// may also call `pred` on items after that one.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{3, 8, 5, 8};
///     thrust::find_if_not(items.begin(), items.end(), _1 < 9);  // returns items.end()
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// Tests whether all, some or none of the items satisfy a predicate. Each test exits early once its answer is known.
#pragma once

#include <thrust/find.h>
#include <thrust/system/generic/logical.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns whether every item satisfies `pred`. It is true for an empty range.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::all_of(items.begin(), items.end(), _1 < 5);  // returns false
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool all_of(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                       Predicate pred) {
  RAMJET_DISPATCH(all_of, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API bool all_of(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::all_of(detail::system_of<InputIterator>(), first, last, pred);
}

/// Returns whether some item satisfies `pred`. It is false for an empty range.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::any_of(items.begin(), items.end(), _1 < 5);  // returns true
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool any_of(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                       Predicate pred) {
  RAMJET_DISPATCH(any_of, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API bool any_of(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::any_of(detail::system_of<InputIterator>(), first, last, pred);
}

/// Returns whether no item satisfies `pred`. It is true for an empty range.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::none_of(items.begin(), items.end(), _1 < 0);  // returns true
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool none_of(const detail::execution_policy_base<Derived>& policy, InputIterator first, InputIterator last,
                        Predicate pred) {
  RAMJET_DISPATCH(none_of, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Predicate>
RAMJET_API bool none_of(InputIterator first, InputIterator last, Predicate pred) {
  return thrust::none_of(detail::system_of<InputIterator>(), first, last, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#endif

// Tests whether all, some or none of the items satisfy a predicate. Each stops early.
#pragma once

#include <thrust/find.h>
#include <thrust/system/generic/logical.h>

namespace thrust {

/// Whether `pred` holds for every item, as it does in an empty range.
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

/// Whether `pred` holds for some item.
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

/// Whether `pred` holds for no item.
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

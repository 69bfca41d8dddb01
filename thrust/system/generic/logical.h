// The algorithms of <thrust/logical.h>, for every system.
#pragma once

#include <thrust/system/generic/find.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool all_of(execution_policy<Derived>& policy, InputIterator first, InputIterator last, Predicate pred) {
  return find_if_not(derived_cast(policy), first, last, pred) == last;
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool any_of(execution_policy<Derived>& policy, InputIterator first, InputIterator last, Predicate pred) {
  return find_if(derived_cast(policy), first, last, pred) != last;
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API bool none_of(execution_policy<Derived>& policy, InputIterator first, InputIterator last, Predicate pred) {
  return !any_of(derived_cast(policy), first, last, pred);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

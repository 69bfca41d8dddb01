// The algorithms of <thrust/find.h>, for every system.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/primitives/search.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class T>
RAMJET_API InputIterator find(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                              const T& value) {
  Derived& policy = derived_cast(base);
  return find_if(policy, first, last, equals(policy, value));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API InputIterator find_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                 Predicate pred) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::find_first(), first, last, as_predicate(policy, pred));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Predicate>
RAMJET_API InputIterator find_if_not(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                     Predicate pred) {
  Derived& policy = derived_cast(base);
  return find_if(policy, first, last, opposite(policy, pred));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

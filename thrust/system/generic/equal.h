// The algorithms of <thrust/equal.h>, for every system.
#pragma once

#include <thrust/system/generic/mismatch.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API bool equal(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2) {
  return equal(derived_cast(policy), first1, last1, first2,
               default_functor_t<equal_to, value_t<InputIterator1>, value_t<InputIterator2>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API bool equal(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2, BinaryPredicate pred) {
  return mismatch(derived_cast(policy), first1, last1, first2, pred).first == last1;
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

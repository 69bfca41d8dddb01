// The algorithms of <thrust/equal.h>, for every system.
#pragma once

#include <thrust/system/generic/mismatch.h>

namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API bool equal(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2) {
  return equal(derived_cast(policy), first1, last1, first2, equal_to<>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API bool equal(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2, BinaryPredicate pred) {
  return mismatch(derived_cast(policy), first1, last1, first2, pred).first == last1;
}

}  // namespace thrust::detail::generic

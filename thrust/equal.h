// Compares two ranges.
#pragma once

#include <thrust/mismatch.h>
#include <thrust/system/generic/equal.h>

namespace thrust {

/// Whether each item equals its counterpart in the second range, which is at least as long.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API bool equal(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2) {
  RAMJET_DISPATCH(equal, policy, first1, last1, first2);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2>
RAMJET_API bool equal(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2) {
  return thrust::equal(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API bool equal(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                      InputIterator2 first2, BinaryPredicate pred) {
  RAMJET_DISPATCH(equal, policy, first1, last1, first2, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API bool equal(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2, BinaryPredicate pred) {
  return thrust::equal(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, pred);
}

}  // namespace thrust

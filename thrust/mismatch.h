// Finds where two ranges first differ.
#pragma once

#include <thrust/find.h>
#include <thrust/system/generic/mismatch.h>

namespace thrust {

/// Returns the first pair of items that are not equal, or the end of the shorter range and its counterpart. Without
/// `last2`, the second range is at least as long as the first.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(const detail::execution_policy_base<Derived>& policy,
                                                         InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2) {
  RAMJET_DISPATCH(mismatch, policy, first1, last1, first2);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2) {
  return thrust::mismatch(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(const detail::execution_policy_base<Derived>& policy,
                                                         InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, BinaryPredicate pred) {
  RAMJET_DISPATCH(mismatch, policy, first1, last1, first2, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, BinaryPredicate pred) {
  return thrust::mismatch(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(const detail::execution_policy_base<Derived>& policy,
                                                         InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, InputIterator2 last2) {
  RAMJET_DISPATCH(mismatch, policy, first1, last1, first2, last2);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, InputIterator2 last2) {
  return thrust::mismatch(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, last2);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(const detail::execution_policy_base<Derived>& policy,
                                                         InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, InputIterator2 last2,
                                                         BinaryPredicate pred) {
  RAMJET_DISPATCH(mismatch, policy, first1, last1, first2, last2, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(InputIterator1 first1, InputIterator1 last1,
                                                         InputIterator2 first2, InputIterator2 last2,
                                                         BinaryPredicate pred) {
  return thrust::mismatch(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, last2, pred);
}

}  // namespace thrust

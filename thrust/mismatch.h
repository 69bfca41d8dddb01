// Finds where two ranges first differ.
#pragma once

#include <thrust/find.h>
#include <thrust/system/generic/mismatch.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns iterators to the first pair of items for which `pred(first1[i], first2[i])` fails. `pred` defaults to
/// `equal_to`. If no pair differs, both iterators are advanced by the length of the shorter range.
///
/// Without `last2`, the second range must be at least as long as the first. The ranges may overlap.
///
///     thrust::device_vector<int> a{1, 2, 3}, b{1, 2, 9};
///     thrust::mismatch(a.begin(), a.end(), b.begin());  // returns {a.begin() + 2, b.begin() + 2}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// Compares two ranges.
#pragma once

#include <thrust/mismatch.h>
#include <thrust/system/generic/equal.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns whether `pred(first1[i], first2[i])` holds for every item of the first range. `pred` defaults to `equal_to`.
///
/// The second range must be at least as long as the first. The ranges may overlap.
///
///     thrust::device_vector<int> a{1, 2}, b{1, 2, 3};
///     thrust::equal(a.begin(), a.end(), b.begin());  // returns true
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

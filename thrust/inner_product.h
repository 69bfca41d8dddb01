// The sum of products of two ranges.
#pragma once

#include <thrust/system/generic/inner_product.h>
#include <thrust/transform_reduce.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the reduction under `op` of `init` and each `multiply(first1[i], first2[i])`. The defaults are `plus` and
/// `multiplies`. The products and the accumulator have the type of `init`.
///
/// The second range must be at least as long as the first. `op` has the requirements that `reduce` states.
///
///     thrust::device_vector<int> a{1, 2, 3}, b{100, 10, 1};
///     thrust::inner_product(a.begin(), a.end(), b.begin(), 0);  // returns 123
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class T>
RAMJET_API T inner_product(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                           InputIterator1 last1, InputIterator2 first2, T init) {
  RAMJET_DISPATCH(inner_product, policy, first1, last1, first2, init);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class T>
RAMJET_API T inner_product(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2, T init) {
  return thrust::inner_product(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, init);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class T, class BinaryOp, class Multiply>
RAMJET_API T inner_product(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                           InputIterator1 last1, InputIterator2 first2, T init, BinaryOp op, Multiply multiply) {
  RAMJET_DISPATCH(inner_product, policy, first1, last1, first2, init, op, multiply);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class T, class BinaryOp, class Multiply>
RAMJET_API T inner_product(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2, T init, BinaryOp op,
                           Multiply multiply) {
  return thrust::inner_product(detail::system_of<InputIterator1, InputIterator2>(), first1, last1, first2, init, op,
                               multiply);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#endif

// The algorithms of <thrust/inner_product.h>, for every system.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/transform_reduce.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class T>
RAMJET_API T inner_product(execution_policy<Derived>& policy, InputIterator1 first1, InputIterator1 last1,
                           InputIterator2 first2, T init) {
  detail::warn_if_narrow<T, value_t<InputIterator1>>();
  detail::warn_if_narrow<T, value_t<InputIterator2>>();
  return inner_product(derived_cast(policy), first1, last1, first2, init, plus<T>(), multiplies<T>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class T, class BinaryOp, class Multiply>
RAMJET_API T inner_product(execution_policy<Derived>& base, InputIterator1 first1, InputIterator1 last1,
                           InputIterator2 first2, T init, BinaryOp op, Multiply multiply) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow_for_result<T, Multiply, InputIterator1, InputIterator2>();
  return transform_reduce(policy, thrust::make_zip_iterator(first1, first2), thrust::make_zip_iterator(last1, first2),
                          detail::unzipping(returning<T>(policy, multiply)), init, op);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

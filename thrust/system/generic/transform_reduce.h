// The algorithms of <thrust/transform_reduce.h>, for every system.
#pragma once

#include <thrust/detail/functor/narrow_init.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/generic/reduce.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class UnaryOp, class T, class BinaryOp>
RAMJET_API T transform_reduce(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                              UnaryOp unary_op, T init, BinaryOp op) {
  Derived& policy = derived_cast(base);
  detail::warn_if_narrow_for_result<T, UnaryOp, InputIterator>();
  const auto convert = returning<T>(policy, unary_op);
  return reduce(policy, thrust::make_transform_iterator(first, convert), thrust::make_transform_iterator(last, convert),
                init, op);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

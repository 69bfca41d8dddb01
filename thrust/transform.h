// Applies a function to each item, or to each pair of items of two ranges.
#pragma once

#include <thrust/for_each.h>
#include <thrust/system/generic/transform.h>

THRUST_NS_PREFIX
namespace thrust {

/// Writes `unary_op(first[i])` to `result[i]`, or with two inputs `op(first1[i], first2[i])`. Returns the end of the
/// output.
///
/// A second input must be at least as long as the first. `result` may equal the start of either input; no other overlap
/// with the output is allowed.
///
///     thrust::device_vector<int> a{1, 2, 3}, b{10, 20, 30};
///     thrust::transform(a.begin(), a.end(), b.begin(), a.begin(), thrust::plus<int>());  // a is {11, 22, 33}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class UnaryOp>
RAMJET_API OutputIterator transform(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                    InputIterator last, OutputIterator result, UnaryOp unary_op) {
  RAMJET_DISPATCH(transform, policy, first, last, result, unary_op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class UnaryOp>
RAMJET_API OutputIterator transform(InputIterator first, InputIterator last, OutputIterator result, UnaryOp unary_op) {
  return thrust::transform(detail::system_of<InputIterator, OutputIterator>(), first, last, result, unary_op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator transform(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                    InputIterator1 last1, InputIterator2 first2, OutputIterator result, BinaryOp op) {
  RAMJET_DISPATCH(transform, policy, first1, last1, first2, result, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator transform(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                    OutputIterator result, BinaryOp op) {
  return thrust::transform(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, last1, first2,
                           result, op);
}

/// Transforms as `transform` does, but only where `pred` holds. `pred` tests `stencil[i]` if there is a stencil, and
/// otherwise `first[i]`. The other outputs keep their values. Returns the end of the output.
///
/// `result` may equal the start of an input or of the stencil; no other overlap with the output is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, -6};
///     thrust::transform_if(items.begin(), items.end(), items.begin(), thrust::negate<int>(), _1 < 0);
///     // items is {5, 1, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                        InputIterator last, ForwardIterator result, UnaryOp unary_op, Predicate pred) {
  RAMJET_DISPATCH(transform_if, policy, first, last, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(InputIterator first, InputIterator last, ForwardIterator result,
                                        UnaryOp unary_op, Predicate pred) {
  return thrust::transform_if(detail::system_of<InputIterator, ForwardIterator>(), first, last, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class ForwardIterator, class UnaryOp,
          class Predicate>
RAMJET_API ForwardIterator transform_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                        InputIterator last, StencilIterator stencil, ForwardIterator result,
                                        UnaryOp unary_op, Predicate pred) {
  RAMJET_DISPATCH(transform_if, policy, first, last, stencil, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(InputIterator first, InputIterator last, StencilIterator stencil,
                                        ForwardIterator result, UnaryOp unary_op, Predicate pred) {
  return thrust::transform_if(detail::system_of<InputIterator, StencilIterator, ForwardIterator>(), first, last,
                              stencil, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class StencilIterator, class ForwardIterator,
          class BinaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                        InputIterator1 last1, InputIterator2 first2, StencilIterator stencil,
                                        ForwardIterator result, BinaryOp op, Predicate pred) {
  RAMJET_DISPATCH(transform_if, policy, first1, last1, first2, stencil, result, op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class InputIterator2, class StencilIterator, class ForwardIterator, class BinaryOp,
          class Predicate>
RAMJET_API ForwardIterator transform_if(InputIterator1 first1, InputIterator1 last1, InputIterator2 first2,
                                        StencilIterator stencil, ForwardIterator result, BinaryOp op, Predicate pred) {
  return thrust::transform_if(detail::system_of<InputIterator1, InputIterator2, StencilIterator, ForwardIterator>(),
                              first1, last1, first2, stencil, result, op, pred);
}

/// Applies `transform` to the first `n` items, with the same rules for overlap. The first input must have forward
/// iterators. Returns the end of the output.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::transform_n(items.begin(), 2, items.begin(), thrust::negate<int>());  // items is {-1, -2, 3}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class OutputIterator, class UnaryOp>
RAMJET_API OutputIterator transform_n(const detail::execution_policy_base<Derived>& policy, InputIterator first, Size n,
                                      OutputIterator result, UnaryOp unary_op) {
  RAMJET_DISPATCH(transform_n, policy, first, n, result, unary_op);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class OutputIterator, class UnaryOp,
          detail::unless_policy<InputIterator> = 0>
RAMJET_API OutputIterator transform_n(InputIterator first, Size n, OutputIterator result, UnaryOp unary_op) {
  return thrust::transform_n(detail::system_of<InputIterator, OutputIterator>(), first, n, result, unary_op);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class Size, class InputIterator2, class OutputIterator, class BinaryOp>
RAMJET_API OutputIterator transform_n(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                      Size n, InputIterator2 first2, OutputIterator result, BinaryOp op) {
  RAMJET_DISPATCH(transform_n, policy, first1, n, first2, result, op);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class Size, class InputIterator2, class OutputIterator, class BinaryOp,
          detail::unless_policy<InputIterator1> = 0>
RAMJET_API OutputIterator transform_n(InputIterator1 first1, Size n, InputIterator2 first2, OutputIterator result,
                                      BinaryOp op) {
  return thrust::transform_n(detail::system_of<InputIterator1, InputIterator2, OutputIterator>(), first1, n, first2,
                             result, op);
}

/// Applies `transform_if` to the first `n` items, with the same rules for overlap. The first input must have forward
/// iterators. Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, -6};
///     thrust::transform_if_n(items.begin(), 2, items.begin(), thrust::negate<int>(), _1 < 0);  // items is {5, 1, -6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class ForwardIterator, class UnaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if_n(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                          Size n, ForwardIterator result, UnaryOp unary_op, Predicate pred) {
  RAMJET_DISPATCH(transform_if_n, policy, first, n, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class ForwardIterator, class UnaryOp, class Predicate,
          detail::unless_policy<InputIterator> = 0>
RAMJET_API ForwardIterator transform_if_n(InputIterator first, Size n, ForwardIterator result, UnaryOp unary_op,
                                          Predicate pred) {
  return thrust::transform_if_n(detail::system_of<InputIterator, ForwardIterator>(), first, n, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class StencilIterator, class ForwardIterator, class UnaryOp,
          class Predicate>
RAMJET_API ForwardIterator transform_if_n(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                          Size n, StencilIterator stencil, ForwardIterator result, UnaryOp unary_op,
                                          Predicate pred) {
  RAMJET_DISPATCH(transform_if_n, policy, first, n, stencil, result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class StencilIterator, class ForwardIterator, class UnaryOp, class Predicate,
          detail::unless_policy<InputIterator> = 0>
RAMJET_API ForwardIterator transform_if_n(InputIterator first, Size n, StencilIterator stencil, ForwardIterator result,
                                          UnaryOp unary_op, Predicate pred) {
  return thrust::transform_if_n(detail::system_of<InputIterator, StencilIterator, ForwardIterator>(), first, n, stencil,
                                result, unary_op, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class Size, class InputIterator2, class StencilIterator,
          class ForwardIterator, class BinaryOp, class Predicate>
RAMJET_API ForwardIterator transform_if_n(const detail::execution_policy_base<Derived>& policy, InputIterator1 first1,
                                          Size n, InputIterator2 first2, StencilIterator stencil,
                                          ForwardIterator result, BinaryOp op, Predicate pred) {
  RAMJET_DISPATCH(transform_if_n, policy, first1, n, first2, stencil, result, op, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator1, class Size, class InputIterator2, class StencilIterator, class ForwardIterator,
          class BinaryOp, class Predicate, detail::unless_policy<InputIterator1> = 0>
RAMJET_API ForwardIterator transform_if_n(InputIterator1 first1, Size n, InputIterator2 first2, StencilIterator stencil,
                                          ForwardIterator result, BinaryOp op, Predicate pred) {
  return thrust::transform_if_n(detail::system_of<InputIterator1, InputIterator2, StencilIterator, ForwardIterator>(),
                                first1, n, first2, stencil, result, op, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

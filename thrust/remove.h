// Removes the items that equal a value or satisfy a predicate, and keeps the order of the others.
#pragma once

#include <thrust/copy.h>
#include <thrust/system/generic/remove.h>

THRUST_NS_PREFIX
namespace thrust {

/// Moves the items that do not equal `value` to the front, in order, and returns their end. The items after that are
/// unspecified.
///
///     thrust::device_vector<int> items{5, 0, 6, 0};
///     thrust::remove(items.begin(), items.end(), 0);  // returns items.begin() + 2; items starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API ForwardIterator remove(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                  ForwardIterator last, const T& value) {
  RAMJET_DISPATCH(remove, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API ForwardIterator remove(ForwardIterator first, ForwardIterator last, const T& value) {
  return thrust::remove(detail::system_of<ForwardIterator>(), first, last, value);
}

/// Moves the items that do not satisfy `pred` to the front, in order, and returns their end. The items after that are
/// unspecified. With a stencil, `pred` tests `stencil[i]` instead of `first[i]`.
///
/// `stencil` may equal `first`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6, -2};
///     thrust::remove_if(items.begin(), items.end(), _1 < 0);  // returns items.begin() + 2; items starts with {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                     ForwardIterator last, Predicate pred) {
  RAMJET_DISPATCH(remove_if, policy, first, last, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(ForwardIterator first, ForwardIterator last, Predicate pred) {
  return thrust::remove_if(detail::system_of<ForwardIterator>(), first, last, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                     ForwardIterator last, StencilIterator stencil, Predicate pred) {
  RAMJET_DISPATCH(remove_if, policy, first, last, stencil, pred);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class StencilIterator, class Predicate>
RAMJET_API ForwardIterator remove_if(ForwardIterator first, ForwardIterator last, StencilIterator stencil,
                                     Predicate pred) {
  return thrust::remove_if(detail::system_of<ForwardIterator, StencilIterator>(), first, last, stencil, pred);
}

/// Copies the items that do not equal `value`, in order. Returns the end of the output.
///
/// The output must not overlap the input.
///
///     thrust::device_vector<int> items{5, 0, 6, 0}, out(2);
///     thrust::remove_copy(items.begin(), items.end(), out.begin(), 0);  // out is {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator remove_copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                      InputIterator last, OutputIterator result, const T& value) {
  RAMJET_DISPATCH(remove_copy, policy, first, last, result, value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator remove_copy(InputIterator first, InputIterator last, OutputIterator result, const T& value) {
  return thrust::remove_copy(detail::system_of<InputIterator, OutputIterator>(), first, last, result, value);
}

/// Copies the items that do not satisfy `pred`, in order. With a stencil, `pred` tests `stencil[i]` instead of
/// `first[i]`. Returns the end of the output.
///
/// The output must not overlap the input or the stencil.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6, -2}, out(2);
///     thrust::remove_copy_if(items.begin(), items.end(), out.begin(), _1 < 0);  // out is {5, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, OutputIterator result, Predicate pred) {
  RAMJET_DISPATCH(remove_copy_if, policy, first, last, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(InputIterator first, InputIterator last, OutputIterator result,
                                         Predicate pred) {
  return thrust::remove_copy_if(detail::system_of<InputIterator, OutputIterator>(), first, last, result, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                         InputIterator last, StencilIterator stencil, OutputIterator result,
                                         Predicate pred) {
  RAMJET_DISPATCH(remove_copy_if, policy, first, last, stencil, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator remove_copy_if(InputIterator first, InputIterator last, StencilIterator stencil,
                                         OutputIterator result, Predicate pred) {
  return thrust::remove_copy_if(detail::system_of<InputIterator, StencilIterator, OutputIterator>(), first, last,
                                stencil, result, pred);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// Replaces the items that equal a value or satisfy a predicate.
#pragma once

#include <thrust/system/generic/replace.h>
#include <thrust/transform.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `new_value` to each item that equals `old_value`.
///
///     thrust::device_vector<int> items{5, 0, 6, 0};
///     thrust::replace(items.begin(), items.end(), 0, 9);  // items is {5, 9, 6, 9}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void replace(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                        ForwardIterator last, const T& old_value, const T& new_value) {
  RAMJET_DISPATCH_VOID(replace, policy, first, last, old_value, new_value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API void replace(ForwardIterator first, ForwardIterator last, const T& old_value, const T& new_value) {
  thrust::replace(detail::system_of<ForwardIterator>(), first, last, old_value, new_value);
}

/// Assigns `new_value` to each item that satisfies `pred`. With a stencil, `pred` tests `stencil[i]` instead of
/// `first[i]`.
///
/// `stencil` may equal `first`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6};
///     thrust::replace_if(items.begin(), items.end(), _1 < 0, 0);  // items is {5, 0, 6}
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Predicate, class T>
RAMJET_API void replace_if(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                           ForwardIterator last, Predicate pred, const T& new_value) {
  RAMJET_DISPATCH_VOID(replace_if, policy, first, last, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Predicate, class T>
RAMJET_API void replace_if(ForwardIterator first, ForwardIterator last, Predicate pred, const T& new_value) {
  thrust::replace_if(detail::system_of<ForwardIterator>(), first, last, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class StencilIterator, class Predicate, class T>
RAMJET_API void replace_if(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                           ForwardIterator last, StencilIterator stencil, Predicate pred, const T& new_value) {
  RAMJET_DISPATCH_VOID(replace_if, policy, first, last, stencil, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class StencilIterator, class Predicate, class T>
RAMJET_API void replace_if(ForwardIterator first, ForwardIterator last, StencilIterator stencil, Predicate pred,
                           const T& new_value) {
  thrust::replace_if(detail::system_of<ForwardIterator, StencilIterator>(), first, last, stencil, pred, new_value);
}

/// Copies the items, but writes `new_value` for each one that equals `old_value`. Returns the end of the output.
///
/// `result` may equal `first`; no other overlap is allowed.
///
///     thrust::device_vector<int> items{5, 0, 6}, out(3);
///     thrust::replace_copy(items.begin(), items.end(), out.begin(), 0, 9);  // out is {5, 9, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator replace_copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                       InputIterator last, OutputIterator result, const T& old_value,
                                       const T& new_value) {
  RAMJET_DISPATCH(replace_copy, policy, first, last, result, old_value, new_value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class T>
RAMJET_API OutputIterator replace_copy(InputIterator first, InputIterator last, OutputIterator result,
                                       const T& old_value, const T& new_value) {
  return thrust::replace_copy(detail::system_of<InputIterator, OutputIterator>(), first, last, result, old_value,
                              new_value);
}

/// Copies the items, but writes `new_value` for each one that satisfies `pred`. With a stencil, `pred` tests
/// `stencil[i]` instead of `first[i]`. Returns the end of the output.
///
/// `result` may equal `first` or `stencil`; no other overlap is allowed.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6}, out(3);
///     thrust::replace_copy_if(items.begin(), items.end(), out.begin(), _1 < 0, 0);  // out is {5, 0, 6}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                          InputIterator last, OutputIterator result, Predicate pred,
                                          const T& new_value) {
  RAMJET_DISPATCH(replace_copy_if, policy, first, last, result, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(InputIterator first, InputIterator last, OutputIterator result,
                                          Predicate pred, const T& new_value) {
  return thrust::replace_copy_if(detail::system_of<InputIterator, OutputIterator>(), first, last, result, pred,
                                 new_value);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                          InputIterator last, StencilIterator stencil, OutputIterator result,
                                          Predicate pred, const T& new_value) {
  RAMJET_DISPATCH(replace_copy_if, policy, first, last, stencil, result, pred, new_value);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class OutputIterator, class Predicate, class T>
RAMJET_API OutputIterator replace_copy_if(InputIterator first, InputIterator last, StencilIterator stencil,
                                          OutputIterator result, Predicate pred, const T& new_value) {
  return thrust::replace_copy_if(detail::system_of<InputIterator, StencilIterator, OutputIterator>(), first, last,
                                 stencil, result, pred, new_value);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

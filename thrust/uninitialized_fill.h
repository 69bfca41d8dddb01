// Constructs copies of one value in uninitialised memory.
#pragma once

#include <thrust/fill.h>
#include <thrust/system/generic/uninitialized_fill.h>

THRUST_NS_PREFIX
namespace thrust {

/// Constructs a copy of `value` at each position of `[first, last)`, which must be uninitialised memory. If a
/// constructor throws, the objects that were already constructed are destroyed.
///
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
///     thrust::uninitialized_fill(memory, memory + 2, 7);  // memory[1] is 7
///     thrust::device_free(memory);
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void uninitialized_fill(const detail::execution_policy_base<Derived>& policy, ForwardIterator first,
                                   ForwardIterator last, const T& value) {
  RAMJET_DISPATCH_VOID(uninitialized_fill, policy, first, last, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class T>
RAMJET_API void uninitialized_fill(ForwardIterator first, ForwardIterator last, const T& value) {
  thrust::uninitialized_fill(detail::system_of<ForwardIterator>(), first, last, value);
}

/// Applies uninitialized_fill to the `n` positions from `first`, and returns their end.
///
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
///     thrust::uninitialized_fill_n(memory, 2, 7);  // returns memory + 2; memory[1] is 7
///     thrust::device_free(memory);
RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Size, class T>
RAMJET_API ForwardIterator uninitialized_fill_n(const detail::execution_policy_base<Derived>& policy,
                                                ForwardIterator first, Size n, const T& value) {
  RAMJET_DISPATCH(uninitialized_fill_n, policy, first, n, value);
}

RAMJET_ANY_CALLEE
template <class ForwardIterator, class Size, class T, detail::unless_policy<ForwardIterator> = 0>
RAMJET_API ForwardIterator uninitialized_fill_n(ForwardIterator first, Size n, const T& value) {
  return thrust::uninitialized_fill_n(detail::system_of<ForwardIterator>(), first, n, value);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

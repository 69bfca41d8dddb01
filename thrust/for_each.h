// Calls a function on each item.
#pragma once

#include <thrust/system/generic/for_each.h>

THRUST_NS_PREFIX
namespace thrust {

/// Calls `f(item)` for each item, and returns `last`. `f` may modify its item.
///
/// Only a serial system makes the calls in order. On any other, they may run concurrently.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::for_each(items.begin(), items.end(), [] __host__ __device__(int& x) { x *= 10; });
///     // items is {10, 20, 30}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Function>
RAMJET_API InputIterator for_each(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                  InputIterator last, Function f) {
  RAMJET_DISPATCH(for_each, policy, first, last, f);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Function>
RAMJET_API InputIterator for_each(InputIterator first, InputIterator last, Function f) {
  return thrust::for_each(detail::system_of<InputIterator>(), first, last, f);
}

/// Calls `f(item)` for the `n` items from `first`, as `for_each` does, and returns the end of those items.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::for_each_n(items.begin(), 2, [] __host__ __device__(int& x) { x *= 10; });  // items is {10, 20, 3}
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class Function>
RAMJET_API InputIterator for_each_n(const detail::execution_policy_base<Derived>& policy, InputIterator first, Size n,
                                    Function f) {
  RAMJET_DISPATCH(for_each_n, policy, first, n, f);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class Function, detail::unless_policy<InputIterator> = 0>
RAMJET_API InputIterator for_each_n(InputIterator first, Size n, Function f) {
  return thrust::for_each_n(detail::system_of<InputIterator>(), first, n, f);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

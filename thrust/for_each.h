// Calls a function on each item.
#pragma once

#include <thrust/system/generic/for_each.h>

namespace thrust {

/// Calls `f(item)` for each item, in no set order except on a serial system. `f` may change the item. Returns the end
/// of the range.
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

/// The same for `n` items.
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

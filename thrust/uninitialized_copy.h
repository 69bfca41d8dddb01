// Copies items into raw memory.
#pragma once

#include <thrust/copy.h>
#include <thrust/system/generic/uninitialized_copy.h>

namespace thrust {

/// Constructs a copy of each item at `result`, and returns the end of the result. If a constructor throws, none remain.
/// With no policy, one range may be on the host and the other on the device.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class ForwardIterator>
RAMJET_API ForwardIterator uninitialized_copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                              InputIterator last, ForwardIterator result) {
  RAMJET_DISPATCH(uninitialized_copy, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class ForwardIterator>
RAMJET_API ForwardIterator uninitialized_copy(InputIterator first, InputIterator last, ForwardIterator result) {
  if constexpr (detail::generic::crosses_systems_v<InputIterator, ForwardIterator>) {
    return detail::generic::copy_across<true>(first, last, result);
  } else {
    return thrust::uninitialized_copy(detail::system_of<InputIterator, ForwardIterator>(), first, last, result);
  }
}

/// The same for `n` items.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class ForwardIterator>
RAMJET_API ForwardIterator uninitialized_copy_n(const detail::execution_policy_base<Derived>& policy,
                                                InputIterator first, Size n, ForwardIterator result) {
  RAMJET_DISPATCH(uninitialized_copy_n, policy, first, n, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class ForwardIterator, detail::unless_policy<InputIterator> = 0>
RAMJET_API ForwardIterator uninitialized_copy_n(InputIterator first, Size n, ForwardIterator result) {
  if constexpr (detail::generic::crosses_systems_v<InputIterator, ForwardIterator>) {
    const auto items = detail::counted_range(first, n);
    return detail::generic::copy_across<true>(items.first, items.second, result);
  } else {
    return thrust::uninitialized_copy_n(detail::system_of<InputIterator, ForwardIterator>(), first, n, result);
  }
}

}  // namespace thrust

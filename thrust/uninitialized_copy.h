// Copy-constructs items in uninitialised memory.
#pragma once

#include <thrust/copy.h>
#include <thrust/system/generic/uninitialized_copy.h>

THRUST_NS_PREFIX
namespace thrust {

/// Constructs a copy of each item in the uninitialised memory at `result`. Returns the end of the output. If a
/// constructor throws, the objects that were already constructed are destroyed.
///
/// The output must not overlap the input. If no policy is given, one range may be on the host and the other on the
/// device.
///
///     std::vector<int> items{6, 2};
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
///     thrust::uninitialized_copy(items.begin(), items.end(), memory);  // memory[1] is 2
///     thrust::device_free(memory);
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

/// Applies uninitialized_copy to the `n` items from `first`, with the same preconditions. Returns the end of the
/// output.
///
///     std::vector<int> items{6, 2};
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(1);
///     thrust::uninitialized_copy_n(items.begin(), 1, memory);  // memory[0] is 6
///     thrust::device_free(memory);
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

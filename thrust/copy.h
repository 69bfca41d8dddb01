// Copies items: all of them, also between the host and the device, or those that pass a test.
#pragma once

#include <thrust/system/generic/copy.h>
#include <thrust/transform.h>

namespace thrust {

/// Assigns each item to `result`, and returns the end of the result. `result` may be `first` or an earlier place of
/// the same range; no other overlap is allowed. With no policy, one range may be on the host and the other on the
/// device.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator copy(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                               InputIterator last, OutputIterator result) {
  RAMJET_DISPATCH(copy, policy, first, last, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator>
RAMJET_API OutputIterator copy(InputIterator first, InputIterator last, OutputIterator result) {
  if constexpr (detail::generic::crosses_systems_v<InputIterator, OutputIterator>) {
    return detail::generic::copy_across<false>(first, last, result);
  } else {
    return thrust::copy(detail::system_of<InputIterator, OutputIterator>(), first, last, result);
  }
}

/// The same for `n` items.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class OutputIterator>
RAMJET_API OutputIterator copy_n(const detail::execution_policy_base<Derived>& policy, InputIterator first, Size n,
                                 OutputIterator result) {
  RAMJET_DISPATCH(copy_n, policy, first, n, result);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class Size, class OutputIterator, detail::unless_policy<InputIterator> = 0>
RAMJET_API OutputIterator copy_n(InputIterator first, Size n, OutputIterator result) {
  if constexpr (!detail::generic::crosses_systems_v<InputIterator, OutputIterator>) {
    return thrust::copy_n(detail::system_of<InputIterator, OutputIterator>(), first, n, result);
  } else {
    const auto items = detail::counted_range(first, n);
    return detail::generic::copy_across<false>(items.first, items.second, result);
  }
}

/// Copies, in order, the items for which `pred` holds, or those for whose stencil items it does. Returns the end of the
/// result, which must not overlap the input.
RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                  InputIterator last, OutputIterator result, Predicate pred) {
  RAMJET_DISPATCH(copy_if, policy, first, last, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(InputIterator first, InputIterator last, OutputIterator result, Predicate pred) {
  return thrust::copy_if(detail::system_of<InputIterator, OutputIterator>(), first, last, result, pred);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(const detail::execution_policy_base<Derived>& policy, InputIterator first,
                                  InputIterator last, StencilIterator stencil, OutputIterator result, Predicate pred) {
  RAMJET_DISPATCH(copy_if, policy, first, last, stencil, result, pred);
}

RAMJET_ANY_CALLEE
template <class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(InputIterator first, InputIterator last, StencilIterator stencil,
                                  OutputIterator result, Predicate pred) {
  return thrust::copy_if(detail::system_of<InputIterator, StencilIterator, OutputIterator>(), first, last, stencil,
                         result, pred);
}

}  // namespace thrust

// Copies a range, also between the host and the device, or only the items that satisfy a predicate.
#pragma once

#include <thrust/system/generic/copy.h>
#include <thrust/transform.h>

THRUST_NS_PREFIX
namespace thrust {

/// Assigns `first[i]` to `result[i]` for each item. Returns the end of the output. If no policy is given, one range may
/// be on the host and the other on the device.
///
/// `result` may equal `first`, or come before it in the same array; no other overlap is allowed. Such a shifted copy
/// takes temporary storage for all items on a GPU, and runs in one thread on the host.
///
///     std::vector<int> on_host{6, 2, 7};
///     thrust::device_vector<int> on_device(3);
///     thrust::copy(on_host.begin(), on_host.end(), on_device.begin());  // on_device is {6, 2, 7}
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

/// Copies `n` items from `first` to `result`. Returns the end of the output. The rules for overlap and for copies
/// between the host and the device are those of `copy`.
///
///     thrust::device_vector<int> items{6, 2, 7}, out(2);
///     thrust::copy_n(items.begin(), 2, out.begin());  // out is {6, 2}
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

/// Copies the items that satisfy `pred`, and keeps their order. With a stencil, `pred` tests `stencil[i]` instead of
/// `first[i]`. Returns the end of the output.
///
/// The output must not overlap the input or the stencil.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{6, 2, 7, 1}, out(4);
///     thrust::copy_if(items.begin(), items.end(), out.begin(), _1 > 5);
///     // returns out.begin() + 2; out starts with {6, 7}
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
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

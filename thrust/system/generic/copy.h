// The algorithms of <thrust/copy.h>, for every system.
#pragma once

#include <thrust/system/generic/transform.h>
#include <thrust/system/hip/copy.h>
#include <thrust/system/hip/select.h>

namespace thrust::detail::generic {

template <class Input, class Output>
inline constexpr bool crosses_systems_v =
    std::is_same_v<common_system_t<iterator_system_t<Input>, iterator_system_t<Output>>, unrelated_systems>;

/// Copies from one system to another. With `Construct`, the result is raw memory.
RAMJET_ANY_CALLEE
template <bool Construct, class Input, class Output>
RAMJET_API Output copy_across(Input first, Input last, Output result) {
  using From = iterator_system_t<Input>;
  using To = iterator_system_t<Output>;
  static_assert(!std::is_same_v<From, unrelated_systems> && !std::is_same_v<To, unrelated_systems>,
                "one of these iterators joins ranges of different systems, such as the host and the device");
  const named_call named(Construct ? "thrust::uninitialized_copy" : "thrust::copy");
  std::conditional_t<is_gpu_system_v<From> || is_gpu_system_v<To>, system::hip::tag, system::cpp::tag> policy;
  return run_on(policy,
                std::conditional_t<is_gpu_system_v<To>, primitive::upload<Construct>, primitive::download<Construct>>(),
                first, last, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator copy(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                               OutputIterator result) {
  Derived& policy = derived_cast(base);
  if constexpr (is_gpu_system_v<Derived> && !all_random_access_v<InputIterator, OutputIterator>) {
    // A list or a stream is on the host, whatever the policy says.
    using transfer =
        std::conditional_t<is_random_access_v<OutputIterator>, primitive::upload<false>, primitive::download<false>>;
    return run_on(policy, transfer(), first, last, result);
  } else if constexpr (takes_shortcuts_v<Derived, InputIterator, OutputIterator>) {
    return run_on(policy, primitive::copy(), first, last, result);
  } else {
    return transform(policy, first, last, result, pass_through());
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class OutputIterator>
RAMJET_API OutputIterator copy_n(execution_policy<Derived>& policy, InputIterator first, Size n,
                                 OutputIterator result) {
  const auto items = detail::counted_range(first, n);
  return copy(derived_cast(policy), items.first, items.second, result);
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                  OutputIterator result, Predicate pred) {
  Derived& policy = derived_cast(base);
  return thrust::get<0>(
      run_on(policy, primitive::select(), first, last, absent(), choosing(policy, pred), result, absent()));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class StencilIterator, class OutputIterator, class Predicate>
RAMJET_API OutputIterator copy_if(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                  StencilIterator stencil, OutputIterator result, Predicate pred) {
  Derived& policy = derived_cast(base);
  return thrust::get<0>(
      run_on(policy, primitive::select(), first, last, stencil, choosing(policy, pred), result, absent()));
}

}  // namespace thrust::detail::generic

// The algorithms of <thrust/copy.h>, for every system.
#pragma once

#include <thrust/detail/primitive/footprint.h>
#include <thrust/system/generic/transform.h>
#include <thrust/system/primitives/copy.h>
#include <thrust/system/primitives/select.h>

THRUST_NS_PREFIX
namespace thrust::detail::copy_lookup {

struct not_overloaded {};

// This has the parameters of generic::copy, so overload resolution prefers a user's overload to it exactly when it
// would prefer that overload to generic::copy.
template <class Derived, class Input, class Output>
not_overloaded copy(execution_policy<Derived>&, Input, Input, Output);

template <class Policy, class Input, class Output>
using found_t =
    decltype(copy(std::declval<Policy&>(), std::declval<Input&>(), std::declval<Input&>(), std::declval<Output&>()));

/// Whether a user has overloaded `copy` for the policy.
template <class Policy, class Input, class Output>
inline constexpr bool is_overloaded_v =
    !std::is_same_v<detected_or_t<void, found_t, Policy, Input, Output>, not_overloaded>;

}  // namespace thrust::detail::copy_lookup

namespace thrust::detail::generic {

template <class Input, class Output>
inline constexpr bool crosses_systems_v =
    std::is_same_v<common_system_t<iterator_system_t<Input>, iterator_system_t<Output>>, unrelated_systems>;

/// Copies between unrelated systems. With `Construct`, the output is uninitialised memory.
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

/// Calls shifts_items for a user's policy. Inside a kernel one thread copies from front to back anyway.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output>
THRUST_HOST_DEVICE bool needs_ordered_copy([[maybe_unused]] const Input& first, [[maybe_unused]] const Input& last,
                                           [[maybe_unused]] const Output& result) {
#if RAMJET_DEVICE_PASS
  return false;
#else
#if RAMJET_HAS_HIP
  using Memory = std::conditional_t<is_gpu_system_v<Policy>, gpu_arrays, host_arrays>;
#else
  using Memory = host_arrays;
#endif
  return !in_kernel() && detail::shifts_items(Memory(), first, result, detail::checked_length(first, last));
#endif
}

/// Copies within one system. With `MayShift`, the output may begin before `first` in the same array.
RAMJET_ANY_CALLEE
template <bool MayShift, class Policy, class Input, class Output>
RAMJET_API Output copy_range(Policy& policy, Input first, Input last, Output result) {
  if constexpr (is_gpu_system_v<Policy> && !all_random_access_v<Input, Output>) {
    // An iterator without random access, such as that of a list or a stream, is on the host whatever the policy is.
    using transfer =
        std::conditional_t<is_random_access_v<Output>, primitive::upload<false>, primitive::download<false>>;
    return run_on(policy, transfer(), first, last, result);
  } else if constexpr (takes_shortcuts_v<Policy, Input, Output>) {
    return run_on(policy, copy_for<MayShift, Input, Output>(), first, last, result);
  } else {
    constexpr bool has_primitives =
        is_gpu_system_v<Policy> || is_in_system_v<system::detail::sequential::execution_policy, Policy>;
    if constexpr (MayShift && has_primitives && all_random_access_v<Input, Output>) {
      // The policy's transform may write in any order, so a copy that shifts items bypasses it.
      if constexpr (may_alias_v<Input, Output>) {
        if (generic::needs_ordered_copy<Policy>(first, last, result))
          return run_on(policy, primitive::copy(), first, last, result);
      }
    }
    return transform(policy, first, last, result, pass_through());
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class OutputIterator>
RAMJET_API OutputIterator copy(execution_policy<Derived>& policy, InputIterator first, InputIterator last,
                               OutputIterator result) {
  return generic::copy_range<true>(derived_cast(policy), first, last, result);
}

/// `copy` for algorithms whose ranges must not overlap. It skips the overlap test, but still calls a user's overload.
RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output>
RAMJET_API Output copy_apart(Policy& policy, Input first, Input last, Output result) {
  if constexpr (copy_lookup::is_overloaded_v<Policy, Input, Output>) {
    return copy(policy, first, last, result);
  } else {
    return generic::copy_range<false>(policy, first, last, result);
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
THRUST_NS_POSTFIX

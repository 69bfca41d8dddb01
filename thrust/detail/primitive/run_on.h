// run_on, through which every algorithm calls a primitive. The primitives' contracts are in contracts.h.
#pragma once

#include <thrust/detail/primitive/contracts.h>

#if RAMJET_DEBUG
#include <thrust/detail/primitive/debug/arguments.h>
#include <thrust/detail/primitive/debug/outputs.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

template <bool IsOutput, class Argument>
THRUST_HOST_DEVICE constexpr bool require_writable_if() {
  if constexpr (IsOutput && is_present_v<Argument>) {
    return detail::require_writable<decltype(*std::declval<Argument&>())>();
  } else {
    return true;
  }
}

template <unsigned Outputs, class... Arguments, std::size_t... Places>
THRUST_HOST_DEVICE constexpr bool require_outputs(std::index_sequence<Places...> /*places*/) {
  return (detail::require_writable_if<(Outputs >> Places & 1U) != 0, Arguments>() && ...);
}

/// Checks the arguments, and runs a primitive on the policy's system. It always rejects read-only outputs and a
/// reversed first range; THRUST_DEBUG adds the checks in debug/.
RAMJET_ANY_CALLEE
template <class Policy, class Primitive, class Iterator, class... Args>
RAMJET_API auto run_on(Policy& policy, Primitive primitive, const Iterator& first, const Iterator& last,
                       const Args&... args) {
  static_assert(detail::require_outputs<Primitive::outputs, Iterator, Iterator, Args...>(
      std::index_sequence_for<Iterator, Iterator, Args...>()));
#if RAMJET_DEBUG
  debug::check_arguments<Policy>(primitive, debug::length_of(first, last), first, args...);
  auto result = run_primitive(policy, primitive, first, last, args...);
  debug::check_outputs(primitive, result, first, last, args...);
  return result;
#else
  detail::check_range(first, last);
  return run_primitive(policy, primitive, first, last, args...);
#endif
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

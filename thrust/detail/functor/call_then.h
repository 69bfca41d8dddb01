// Calls a functor and uses its result while the arguments are still alive.
//
// The result may refer to an argument, as a reference or as an expression template. That argument may be a temporary,
// such as a computed item or one converted to the parameter's type, so a wrapper that returned the result would leave
// it dangling. The wrappers instead pass down a "consumer": a continuation that converts or stores the result within
// the full expression that makes the call.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/misuse.h>
#include <thrust/detail/vocabulary/self_contained.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Used as a result type, it means whatever the functor returns, by value.
struct deduced {};

/// The consumer that converts to `Result`, which may be void or `deduced`.
template <class Result>
struct convert_to {
  using result_type = Result;
};

/// The consumer that assigns to a reference or a proxy. With `OnGpu`, a host-only assignment is a compile error.
template <class Target, bool OnGpu = false>
struct assign_to {
  using result_type = deduced;

  Target&& target;

  RAMJET_ANY_CALLEE
  template <class Value>
  THRUST_HOST_DEVICE void operator()(Value&& value) const {
    static_assert(detail::require_writable<Target&&>());
#if RAMJET_DEVICE_PASS
    if constexpr (OnGpu) {
      RAMJET_CHECK_STORE(target, std::forward<Value>(value));
    }
#endif
    std::forward<Target>(target) = std::forward<Value>(value);
  }
};

template <bool OnGpu = false, class Target>
THRUST_HOST_DEVICE assign_to<Target, OnGpu> assigning(Target&& target) {
  return {std::forward<Target>(target)};
}

/// Whether `Function` wraps another functor, and has a member `call_then(consume, args...)` that forwards to it.
template <class Function>
inline constexpr bool passes_consumer_v = false;

/// Returns `consume(function(args...))`, evaluated as one full expression. The comments in its body are for users:
/// compilers print those lines when a kernel calls a host-only functor.
RAMJET_ANY_CALLEE
template <class Consume, class Function, class... Args>
THRUST_HOST_DEVICE constexpr auto call_then([[maybe_unused]] const Consume& consume, Function& function,
                                            Args&&... args) {
  using Result = typename Consume::result_type;
  if constexpr (passes_consumer_v<std::remove_const_t<Function>>) {
    return function.call_then(consume, std::forward<Args>(args)...);
  } else if constexpr (std::is_same_v<Consume, convert_to<deduced>>) {
    return function(std::forward<Args>(args)...);  // for a GPU, mark the callee as __host__ __device__
  } else if constexpr (std::is_same_v<Consume, convert_to<Result>>) {
    return static_cast<Result>(function(std::forward<Args>(args)...));  // mark the callee as __host__ __device__
  } else {
    return consume(function(std::forward<Args>(args)...));  // for a GPU, mark the callee as __host__ __device__
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

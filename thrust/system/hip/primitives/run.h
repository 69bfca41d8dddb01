// The entry point of the GPU system. run_primitive launches kernels when the host calls it, and runs the serial code
// when a kernel does.
//
// Each other file in this folder has the `run_on_gpu(primitive, call, provider, arguments...)` of some primitives. That
// function unwraps the iterators and calls routing::send, which calls the chosen provider's `provide`.
#pragma once

#include <thrust/system/hip/primitives/routing.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

#if !RAMJET_CAN_LAUNCH

namespace primitive {

/// Without a GPU compiler, this overload catches every primitive that needs a kernel and reports it.
template <class Primitive, class Provider, class... Args>
auto run_on_gpu(Primitive primitive, gpu_call& /*call*/, Provider /*provider*/, Args... args) {
  static_assert(always_false_v<Primitive>,
                "this call needs a GPU kernel, which this compiler cannot build: move it to a .cu or .hip file");
  return run_serial(primitive, args...);
}

}  // namespace primitive

#endif

template <class Policy, class Primitive, class... Args>
RAMJET_HOST_API auto run_from_host(Policy& policy, Primitive primitive, const Args&... args) {
  constexpr bool wants_native = std::is_base_of_v<system::hip::deterministic_policy, Policy>;
  gpu_call call(policy);
  if constexpr (RAMJET_DEBUG) {
    if (!call.capture()) check(hipStreamSynchronize(hip::stream(policy)), "work that was queued before this call");
  }
  auto result =
      run_on_gpu(primitive, call, std::conditional_t<wants_native, native::provider, default_provider>(), args...);
  if constexpr (RAMJET_DEBUG) call.wait_to_debug();
  call.finish();
  return result;
}

}  // namespace thrust::detail

namespace thrust::system::hip {

RAMJET_ANY_CALLEE
template <class Derived, class Primitive, class... Args>
RAMJET_API auto run_primitive(execution_policy<Derived>& policy, Primitive primitive, Args... args) {
  [[maybe_unused]] Derived& derived = thrust::detail::derived_cast(policy);
#if RAMJET_DEVICE_PASS
  // Deducing this type instantiates the kernels in the device pass too, without calling host code from device code.
  using result = decltype(thrust::detail::run_from_host(derived, primitive, args...));
  return static_cast<result>(run_serial(primitive, args...));
#else
#if RAMJET_ON_EMULATOR
  if (thrust::detail::in_kernel()) return run_serial(primitive, args...);
#endif
  return thrust::detail::run_from_host(derived, primitive, args...);
#endif
}

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif

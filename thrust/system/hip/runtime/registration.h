// Tells whether HIP has registered the kernels of the current translation unit.
//
// HIP registers a file's kernels after that file's global constructors have run, and unregisters them before its global
// destructors run. A launch outside that period crashes HIP 7.2. CUDA registers its kernels first.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_CAN_LAUNCH

THRUST_NS_PREFIX
namespace thrust::detail {

#if RAMJET_ON_NVIDIA

template <class = void>
constexpr bool kernels_are_registered() noexcept {
  return true;
}

#else

// These functions are static, so that each file probes its own kernels.
template <class = void>
static __global__ void registration_probe() {}

template <class Unused = void>
static bool kernels_are_registered() noexcept {
  static bool known = false;
  if (__atomic_load_n(&known, __ATOMIC_RELAXED)) return true;
  hipFuncAttributes attributes{};
  if (hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(&registration_probe<Unused>)) != hipSuccess) {
    clear_last_error();
    return false;
  }
  // This is constructed after the registration, and so is destroyed before the kernels are unregistered.
  static const struct remember_until_exit {
    remember_until_exit() { __atomic_store_n(&known, true, __ATOMIC_RELAXED); }
    ~remember_until_exit() { __atomic_store_n(&known, false, __ATOMIC_RELAXED); }
  } remember;
  return true;
}

#endif

/// Throws where a launch would crash. The emulator runs such a launch, and prints a warning.
template <class Unused = void>
static void require_registered_kernels() {
  if (RAMJET_ON_AMD && !kernels_are_registered<Unused>()) {
    throw_runtime_error(hipErrorInvalidDeviceFunction, "launching a kernel");
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

// Decides which platform a file is compiled for, and brings in that platform's HIP runtime.
//
// RAMJET_HAS_HIP        the HIP runtime can be called
// RAMJET_CAN_LAUNCH     this compiler also builds kernels; it does not in a plain .cpp file of a GPU project
// RAMJET_DEVICE_PASS    this is a GPU compiler's pass over the device code; never on the emulator
// RAMJET_USE_ROCPRIM    primitives go to rocPRIM unless a policy or a call asks for the native kernels
#pragma once

#include <thrust/detail/config/one_thrust.h>

#define THRUST_HOST_SYSTEM_CPP 1
#define THRUST_HOST_SYSTEM_OMP 2
#define THRUST_HOST_SYSTEM_TBB 3

#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#define THRUST_DEVICE_SYSTEM_HIP 5

#ifndef THRUST_HOST_SYSTEM
#define THRUST_HOST_SYSTEM THRUST_HOST_SYSTEM_CPP
#endif

// The emulator's launcher defines __HIP__, and CUDA's names define __CUDACC__, so neither proves a GPU compiler.
#if !defined(__NVCC__) && !defined(__CUDA__) && __has_include(<ramjet/emulator.h>)
#define RAMJET_ON_EMULATOR 1
#else
#define RAMJET_ON_EMULATOR 0
#endif

#ifndef THRUST_DEVICE_SYSTEM
#if defined(__HIP__)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#elif defined(__CUDACC__) && !RAMJET_ON_EMULATOR
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#elif defined(RAMJET_DEFAULT_DEVICE_SYSTEM)  // The drop-in's inject.cmake sets it for a GPU project's plain C++ files.
#define THRUST_DEVICE_SYSTEM RAMJET_DEFAULT_DEVICE_SYSTEM
#else
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#endif
#endif

#define RAMJET_DEVICE_IS_GPU \
  (THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA)

#if RAMJET_ON_EMULATOR
#define RAMJET_CAN_LAUNCH 1
#include <hip/hip_runtime.h>
#include <ramjet/emulator.h>
#elif defined(__HIP__)
#define RAMJET_ON_AMD 1
#define RAMJET_CAN_LAUNCH 1
#include <hip/hip_runtime.h>
#elif defined(__CUDACC__)
#define RAMJET_ON_NVIDIA 1
#define RAMJET_CAN_LAUNCH 1
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP
#define RAMJET_ON_AMD 1
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#include <hip/hip_runtime_api.h>
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#define RAMJET_ON_NVIDIA 1
#endif

#ifdef RAMJET_ON_NVIDIA
// The path is relative because a distribution's own <hip/hip_runtime.h> does not compile against CUDA 13.
#include "../../../platforms/nvidia/hip/runtime_names.h"
#else
#define RAMJET_ON_NVIDIA 0
#endif
#ifndef RAMJET_ON_AMD
#define RAMJET_ON_AMD 0
#endif
#ifndef RAMJET_CAN_LAUNCH
#define RAMJET_CAN_LAUNCH 0
#endif
#define RAMJET_HAS_HIP (RAMJET_ON_AMD || RAMJET_ON_NVIDIA || RAMJET_ON_EMULATOR)

#if (RAMJET_ON_NVIDIA && defined(__CUDA_ARCH__)) || (RAMJET_ON_AMD && defined(__HIP_DEVICE_COMPILE__))
#define RAMJET_DEVICE_PASS 1
#else
#define RAMJET_DEVICE_PASS 0
#endif

// Whether the null stream stands for each thread's own default stream in this file.
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define RAMJET_PER_THREAD_DEFAULT_STREAM 1
#else
#define RAMJET_PER_THREAD_DEFAULT_STREAM 0
#endif

#define RAMJET_PASTE_TOKENS(left, right) left##right
#define RAMJET_PASTE(left, right) RAMJET_PASTE_TOKENS(left, right)
#define RAMJET_QUOTE_TOKENS(text) #text
#define RAMJET_QUOTE(text) RAMJET_QUOTE_TOKENS(text)

// RAMJET_PRIMITIVES is a bare word, which pasting turns into one of these numbers.
#define RAMJET_PROVIDER_native 1
#define RAMJET_PROVIDER_rocprim 2
#ifndef RAMJET_PRIMITIVES
#define RAMJET_USE_ROCPRIM (RAMJET_CAN_LAUNCH && !RAMJET_ON_NVIDIA)
#elif RAMJET_PASTE(RAMJET_PROVIDER_, RAMJET_PRIMITIVES) == RAMJET_PROVIDER_rocprim
#define RAMJET_USE_ROCPRIM RAMJET_CAN_LAUNCH
#elif RAMJET_PASTE(RAMJET_PROVIDER_, RAMJET_PRIMITIVES) == RAMJET_PROVIDER_native
#define RAMJET_USE_ROCPRIM 0
#else
#error "RAMJET_PRIMITIVES must be rocprim or native"
#endif

// The provider of the GPU primitives in this file. It is part of the ABI tag; see config.h.
#if !RAMJET_CAN_LAUNCH
#define RAMJET_PROVIDER_NAME "nolaunch"
#elif RAMJET_USE_ROCPRIM
#define RAMJET_PROVIDER_NAME "rocprim"
#else
#define RAMJET_PROVIDER_NAME "native"
#endif

// RAMJET_WAVE_LANES is the wavefront size of the chip that this pass compiles for. One AMD binary may hold code for
// both sizes, so its host pass assumes the larger. On the emulator, the files of one program may differ in it.
#if RAMJET_ON_EMULATOR
#define RAMJET_WAVE_LANES RAMJET_WAVE_SIZE
#elif RAMJET_ON_NVIDIA
#define RAMJET_WAVE_LANES 32
#elif !RAMJET_DEVICE_PASS || defined(__GFX8__) || defined(__GFX9__)
#define RAMJET_WAVE_LANES 64
#elif __clang_major__ < 19
#define RAMJET_WAVE_LANES __AMDGCN_WAVEFRONT_SIZE
#else
#define RAMJET_WAVE_LANES 32
#endif

#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif

// RAMJET_ANY_CALLEE precedes a `__host__ __device__` template that calls users' code, which may be host-only. It stops
// nvcc from warning about such a call on the host. It also stops nvcc from rejecting the call in a kernel, so
// functor/device_check.h restores that error.
#if defined(__NVCC__) && defined(__CUDACC__)
#define RAMJET_ANY_CALLEE _Pragma("nv_exec_check_disable")
#define RAMJET_NEEDS_DEVICE_CHECKS 1
#else
#define RAMJET_ANY_CALLEE
#define RAMJET_NEEDS_DEVICE_CHECKS 0
#endif

#if RAMJET_DEVICE_PASS
#define RAMJET_UNROLL _Pragma("unroll")
#define RAMJET_UNROLL_BY(count) _Pragma(RAMJET_QUOTE(unroll count))
#else
#define RAMJET_UNROLL
#define RAMJET_UNROLL_BY(count)
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether the caller is a GPU thread. Only the emulator decides this at run time.
__host__ __device__ inline bool in_kernel() noexcept {
#if RAMJET_ON_EMULATOR
  return ::ramjet::emulator::in_kernel();
#else
  return RAMJET_DEVICE_PASS != 0;
#endif
}

/// Ends the calling kernel with an error.
[[noreturn]] __host__ __device__ inline void stop_kernel() noexcept {
#if RAMJET_DEVICE_PASS && RAMJET_ON_NVIDIA
  __trap();
  __builtin_unreachable();
#else
  __builtin_trap();
#endif
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Thrust's macros that name the compiler, for users' code. Ramjet itself tests the macros of platform.h.
#pragma once

#include <thrust/detail/config/platform.h>

#define THRUST_HOST_COMPILER_UNKNOWN 0
#define THRUST_HOST_COMPILER_MSVC 1
#define THRUST_HOST_COMPILER_GCC 2
#define THRUST_HOST_COMPILER_CLANG 3
#define THRUST_HOST_COMPILER_INTEL 4
#define THRUST_HOST_COMPILER_NVHPC 5
#define THRUST_HOST_COMPILER_NVRTC 6

#define THRUST_DEVICE_COMPILER_UNKNOWN 0
#define THRUST_DEVICE_COMPILER_MSVC 1
#define THRUST_DEVICE_COMPILER_GCC 2
#define THRUST_DEVICE_COMPILER_CLANG 3
#define THRUST_DEVICE_COMPILER_NVCC 4
#define THRUST_DEVICE_COMPILER_HIP 5

#if defined(__clang__)
#define THRUST_HOST_COMPILER THRUST_HOST_COMPILER_CLANG
#define THRUST_CLANG_VERSION (__clang_major__ * 10000 + __clang_minor__ * 100 + __clang_patchlevel__)
#elif defined(__GNUC__)
#define THRUST_HOST_COMPILER THRUST_HOST_COMPILER_GCC
#define THRUST_GCC_VERSION (__GNUC__ * 10000 + __GNUC_MINOR__ * 100 + __GNUC_PATCHLEVEL__)
#else
#define THRUST_HOST_COMPILER THRUST_HOST_COMPILER_UNKNOWN
#endif

// The emulator counts as a HIP compiler, because it builds kernels.
#if RAMJET_CAN_LAUNCH && RAMJET_ON_NVIDIA
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_NVCC
#elif RAMJET_CAN_LAUNCH
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_HIP
#elif defined(__clang__)
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_CLANG
#elif defined(__GNUC__)
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_GCC
#else
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_UNKNOWN
#endif

// The pass. Every header defines these, because `#if` would take a missing one to mean the host.
#ifdef __HIP_DEVICE_COMPILE__
#define THRUST_HIP_DEVICE_CODE
#endif

#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define THRUST_IS_DEVICE_CODE 1
#define THRUST_IS_HOST_CODE 0
#else
#define THRUST_IS_DEVICE_CODE 0
#define THRUST_IS_HOST_CODE 1
#endif
#define THRUST_INCLUDE_DEVICE_CODE THRUST_IS_DEVICE_CODE
#define THRUST_INCLUDE_HOST_CODE THRUST_IS_HOST_CODE

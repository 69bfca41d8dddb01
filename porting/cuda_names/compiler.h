// The macros by which a program recognises nvcc and its device pass.
//
// Without them, `#ifdef __CUDA_ARCH__` would choose the host's code in a kernel. They are defined after HIP's runtime
// header, which would take them to mean NVIDIA's platform. RAMJET_NO_CUDACC leaves them out.
#pragma once

#include "platform.h"

#if RAMJET_CUDA_NAMES_IN_KERNELS && !defined(RAMJET_NO_CUDACC)
// Eigen then keeps to HIP's interface.
#ifndef EIGEN_NO_CUDA
#define EIGEN_NO_CUDA
#endif

#ifndef __CUDACC__
#define __CUDACC__ 1
#endif

// The release is that of CUDART_VERSION. Without one, Boost assumes an nvcc that has no variadic templates.
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#endif

// HIP always has what nvcc's options --extended-lambda and --expt-relaxed-constexpr turn on.
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1

// Compute capability 6.0 has atomicAdd for doubles. It is the last whose warps run in lock-step, as AMD's waves do.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ 600
#endif
#endif

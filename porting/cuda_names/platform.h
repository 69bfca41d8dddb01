// Decides whether CUDA's names are mapped to HIP's, or come from NVIDIA's toolkit.
//
// thrust/detail/config/platform.h cannot be used here. Including it fixes Thrust's host and device systems, and this
// file is read before a program's first line has had the chance to choose them.
#pragma once

#if !defined(__NVCC__) && !defined(__CUDA__) && __has_include(<ramjet/emulator.h>)
#define RAMJET_CUDA_NAMES_ON_EMULATOR 1
#else
#define RAMJET_CUDA_NAMES_ON_EMULATOR 0
#endif

#if defined(__HIP__) || RAMJET_CUDA_NAMES_ON_EMULATOR
#define RAMJET_CUDA_NAMES_ON_HIP 1
#define RAMJET_CUDA_NAMES_IN_KERNELS 1
#include <hip/hip_runtime.h>
#elif !defined(__CUDACC__) && defined(__HIP_PLATFORM_AMD__)  // A plain .cpp file of a project for AMD GPUs.
#define RAMJET_CUDA_NAMES_ON_HIP 1
#define RAMJET_CUDA_NAMES_IN_KERNELS 0
#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>
#else
#define RAMJET_CUDA_NAMES_ON_HIP 0
#endif

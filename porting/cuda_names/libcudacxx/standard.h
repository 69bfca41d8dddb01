// Makes each name of the standard library a name in cuda::std, unless another header here gives it another meaning.
//
// hipcc lets kernels call any constexpr function, which covers most of what programs take from libcu++. The other
// headers replace the rest with Ramjet's own types and functions. Inside namespace cuda, the standard library is
// `::std`.
#pragma once

#include <cstddef>

#include "../platform.h"

namespace cuda::std {
using namespace ::std;
}

// The release of CCCL that goes with THRUST_VERSION.
#define CCCL_VERSION 2008000
#define CCCL_MAJOR_VERSION (CCCL_VERSION / 1000000)
#define CCCL_MINOR_VERSION (CCCL_VERSION / 1000 % 1000)
#define CCCL_PATCH_VERSION (CCCL_VERSION % 1000)

// libcu++'s private macros that programs use. A compiler that builds kernels counts as a CUDA compiler.
#if RAMJET_CUDA_NAMES_ON_HIP && RAMJET_CUDA_NAMES_IN_KERNELS
#define _CCCL_CUDA_COMPILATION() 1
#define _CCCL_HOST __host__
#define _CCCL_DEVICE __device__
#else
#define _CCCL_CUDA_COMPILATION() 0
#define _CCCL_HOST
#define _CCCL_DEVICE
#endif
#define _CCCL_HAS_CUDA_COMPILER() _CCCL_CUDA_COMPILATION()
#define _CCCL_HOST_DEVICE _CCCL_HOST _CCCL_DEVICE
#define _CCCL_FORCEINLINE inline __attribute__((always_inline))
#define _CCCL_EXEC_CHECK_DISABLE

// Half precision, which has the same names in HIP.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
// HIP's conversions must return CUDA's `float2`, so that comes first.
// clang-format off
#include "cuda_runtime.h"
#include <hip/hip_fp16.h>
// clang-format on
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_fp16.h>
#endif

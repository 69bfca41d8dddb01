// The calls that start and stop NVIDIA's profilers.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime_api.h"

// As in CUDA when no profiler is attached, these succeed and do nothing. HIP's calls of these names always fail.
inline hipError_t cudaProfilerStart() { return hipSuccess; }
inline hipError_t cudaProfilerStop() { return hipSuccess; }
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_profiler_api.h>
#endif

// Programs often include this header only for the runtime, which nvcc includes implicitly. The driver API is not
// mapped.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime.h"

#define CUDA_VERSION CUDART_VERSION
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda.h>
#endif

// CUDA's runtime and kernel language, on HIP. On NVIDIA the toolkit's header serves.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime_api.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_runtime.h>
#endif

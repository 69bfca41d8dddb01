// The host calls of CUDA's runtime, on HIP. On NVIDIA the toolkit's header serves.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_names/devices.h"
#include "cuda_names/errors.h"
#include "cuda_names/memory.h"
#include "cuda_names/streams.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_runtime_api.h>
#endif

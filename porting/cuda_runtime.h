// CUDA's runtime and kernel language, mapped to HIP. On NVIDIA this forwards to the toolkit's header.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
// Programs for nvcc rely on these headers without including them.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#include "cuda_runtime_api.h"
#if RAMJET_CUDA_NAMES_IN_KERNELS
#include "cuda_names/min_max.h"
#include "cuda_names/warps.h"

#define __trap __builtin_trap
#endif
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_runtime.h>
#endif

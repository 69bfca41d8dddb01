// The common part of CUDA's cooperative groups, with their reductions, scans and copies.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime.h"
#if RAMJET_CUDA_NAMES_IN_KERNELS
#include "../platforms/cooperative_groups/collectives.h"
#endif
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cooperative_groups.h>
#endif

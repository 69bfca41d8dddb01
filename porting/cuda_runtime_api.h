// The host API of CUDA's runtime, mapped to HIP. On NVIDIA this forwards to the toolkit's header.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_names/compiler.h"
#include "cuda_names/devices.h"
#include "cuda_names/errors.h"
#include "cuda_names/graphs.h"
#include "cuda_names/kernels.h"
#include "cuda_names/memory.h"
#include "cuda_names/memory_pools.h"
#include "cuda_names/streams.h"
#include "cuda_names/vectors.h"

// The CUDA release whose interface this follows, for programs that choose between old and new calls.
#define CUDART_VERSION 12000
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuda_runtime_api.h>
#endif

// `make_float4` and the other functions that make a vector type.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <vector_functions.h>
#endif

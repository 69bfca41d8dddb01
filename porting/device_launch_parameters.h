// `threadIdx` and the other built-in variables, which HIP declares in its runtime header.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "cuda_runtime.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <device_launch_parameters.h>
#endif

// The configuration macros that CUB programs test, and use to size their storage.
#pragma once

#include <cub/version.cuh>

#define CUB_NS_QUALIFIER ::cub
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_PTX_WARP_THREADS (1 << CUB_PTX_LOG_WARP_THREADS)

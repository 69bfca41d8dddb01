// `cooperative_groups::inclusive_scan` and `exclusive_scan`.
#pragma once

#include "../cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "../cooperative_groups.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cooperative_groups/scan.h>
#endif

// `cooperative_groups::memcpy_async` and `wait`.
#pragma once

#include "../cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#include "../cooperative_groups.h"
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cooperative_groups/memcpy_async.h>
#endif

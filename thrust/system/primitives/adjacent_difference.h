// adjacent_difference, on the serial systems and the GPU.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/adjacent_difference.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/adjacent_difference.h>
#endif

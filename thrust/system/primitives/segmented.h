// The segmented reduction, scans and sort, on every system.
#pragma once

#include <thrust/system/chunked/segmented.h>
#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/primitives/sort.h>
#include <thrust/system/sequential/segmented.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/segmented.h>
#endif

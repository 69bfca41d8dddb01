// The sort, on every system.
#pragma once

#include <thrust/system/primitives/copy.h>
#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/sort.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/sort.h>
#endif

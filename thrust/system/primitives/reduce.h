// The reductions, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/reduce.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/reduce.h>
#endif

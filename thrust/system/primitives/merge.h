// The merge and the set operations, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/merge.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/merge.h>
#endif

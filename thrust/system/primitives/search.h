// The searches, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/search.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/search.h>
#endif

// The fill, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/primitives/for_each.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/fill.h>
#endif

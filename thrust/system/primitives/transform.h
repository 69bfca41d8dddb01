// transform, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/transform.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/transform.h>
#endif

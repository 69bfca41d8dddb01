// The compactions, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/select.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/select.h>
#endif

// for_each, on every system. It is apart from transform because it needs none of rocPRIM's headers.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/sequential/transform.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/for_each.h>
#endif

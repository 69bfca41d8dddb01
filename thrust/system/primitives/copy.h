// The copies, on every system.
#pragma once

#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/primitives/for_each.h>
#include <thrust/system/primitives/transform.h>
#include <thrust/system/sequential/construct.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/copy.h>
#endif

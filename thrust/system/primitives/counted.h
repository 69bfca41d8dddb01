// The compactions that store their count in memory, on every system.
#pragma once

#include <thrust/detail/primitive/counted.h>
#include <thrust/system/primitives/by_key.h>
#include <thrust/system/primitives/copy.h>
#include <thrust/system/primitives/default_systems.h>
#include <thrust/system/primitives/fill.h>
#include <thrust/system/primitives/merge.h>
#include <thrust/system/primitives/select.h>

#if RAMJET_HAS_HIP
#include <thrust/system/hip/primitives/counted.h>
#endif

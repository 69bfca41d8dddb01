// A private path of Thrust that programs include for THRUST_ALIGNOF and detail::max_align_t.
#pragma once

#include <thrust/detail/compatibility/macros.h>
#include <thrust/detail/cstdint.h>

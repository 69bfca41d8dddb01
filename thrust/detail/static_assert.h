// A private path of Thrust that programs include for THRUST_STATIC_ASSERT.
#pragma once

#include <thrust/detail/compatibility/macros.h>
#include <thrust/detail/compatibility/traits.h>

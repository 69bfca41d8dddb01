// A private path of Thrust that programs include for THRUST_FWD and THRUST_RETURNS.
#pragma once

#include <thrust/detail/compatibility/macros.h>

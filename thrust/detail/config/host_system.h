// A private path of Thrust that programs include for THRUST_HOST_SYSTEM.
#pragma once

#include <thrust/detail/config.h>

// A private path of Thrust that programs include for `__host__` and `__device__` under a plain compiler.
#pragma once

#include <thrust/detail/config.h>

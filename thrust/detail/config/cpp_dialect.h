// A private path of Thrust that programs include for THRUST_CPP_DIALECT.
#pragma once

#include <thrust/detail/config.h>

// A private path of Thrust that programs include for THRUST_EXEC_CHECK_DISABLE.
#pragma once

#include <thrust/detail/config.h>

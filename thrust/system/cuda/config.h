// The configuration macros, at the path where programs for CUDA include them.
#pragma once

#include <thrust/detail/config.h>

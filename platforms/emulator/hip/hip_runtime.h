// HIP's runtime and kernel language on the CPU.
//
// This file has no include guard. rocPRIM includes it again from its config.hpp, and only then are the hooks for
// rocPRIM included.

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "../ramjet/emulator/launch.h"
#include "device_functions.h"
#include "hip_runtime_api.h"
#include "hip_vector_types.h"
#include "math_functions.h"

#ifdef ROCPRIM_CONFIG_HPP_
#include "../ramjet/emulator/rocprim_hooks.h"
#endif

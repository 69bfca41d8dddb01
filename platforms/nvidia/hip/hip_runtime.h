// HIP's runtime for a program that nvcc builds.
#pragma once

#include "runtime_names.h"

// Thrust's headers include only the names, so a CUDA program never sees this macro. __HIPCC__ stays undefined, because
// Eigen refuses it under nvcc.
#if defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define __HIP_DEVICE_COMPILE__ 1
#endif

// The most common of CUDA's mathematical constants.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
#define CUDART_INF __builtin_inf()
#define CUDART_INF_F __builtin_inff()
#define CUDART_NAN __builtin_nan("")
#define CUDART_NAN_F __builtin_nanf("")
#define CUDART_MAX_NORMAL_F __FLT_MAX__
#define CUDART_PI 3.141592653589793
#define CUDART_PI_F static_cast<float>(CUDART_PI)
#define CUDART_LN2 0.6931471805599453
#define CUDART_LN2_F static_cast<float>(CUDART_LN2)
#define CUDART_SQRT_TWO 1.4142135623730951
#define CUDART_SQRT_TWO_F static_cast<float>(CUDART_SQRT_TWO)
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <math_constants.h>
#endif

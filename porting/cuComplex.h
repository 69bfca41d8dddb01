// Maps CUDA's complex numbers to HIP's.
#pragma once

#include "cuda_names/platform.h"

#if RAMJET_CUDA_NAMES_ON_HIP
// HIP's complex types must be CUDA's `float2` and `double2`, so those come first.
// clang-format off
#include "cuda_runtime_api.h"
#include <hip/hip_complex.h>
// clang-format on

#define cuComplex hipComplex
#define cuDoubleComplex hipDoubleComplex
#define cuFloatComplex hipFloatComplex
#define cuComplexDoubleToFloat hipComplexDoubleToFloat
#define cuComplexFloatToDouble hipComplexFloatToDouble
#define make_cuComplex make_hipComplex
#define make_cuDoubleComplex make_hipDoubleComplex
#define make_cuFloatComplex make_hipFloatComplex

#define cuCabs hipCabs
#define cuCabsf hipCabsf
#define cuCadd hipCadd
#define cuCaddf hipCaddf
#define cuCdiv hipCdiv
#define cuCdivf hipCdivf
#define cuCfma hipCfma
#define cuCfmaf hipCfmaf
#define cuCimag hipCimag
#define cuCimagf hipCimagf
#define cuCmul hipCmul
#define cuCmulf hipCmulf
#define cuConj hipConj
#define cuConjf hipConjf
#define cuCreal hipCreal
#define cuCrealf hipCrealf
#define cuCsub hipCsub
#define cuCsubf hipCsubf
#else
#pragma GCC system_header  // -Wpedantic objects to the next line.
#include_next <cuComplex.h>
#endif

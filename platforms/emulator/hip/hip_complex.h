// HIP's complex numbers: a vector of two, with the real part in `x`.
#pragma once

#include "hip_vector_types.h"
#include "math_functions.h"

using hipFloatComplex = float2;
using hipDoubleComplex = double2;
using hipComplex = hipFloatComplex;

// The functions for `float` end in `f`, as the C library's do.
#define RAMJET_DEFINE_COMPLEX(complex, real, suffix)                                                \
  constexpr complex make_##complex(real x, real y) { return {x, y}; }                               \
  constexpr real hipCreal##suffix(complex value) { return value.x; }                                \
  constexpr real hipCimag##suffix(complex value) { return value.y; }                                \
  constexpr complex hipConj##suffix(complex value) { return {value.x, -value.y}; }                  \
  constexpr real hipCsqabs##suffix(complex value) { return value.x * value.x + value.y * value.y; } \
  inline real hipCabs##suffix(complex value) { return sqrt(hipCsqabs##suffix(value)); }             \
  constexpr complex hipCadd##suffix(complex left, complex right) { return left + right; }           \
  constexpr complex hipCsub##suffix(complex left, complex right) { return left - right; }           \
  constexpr complex hipCmul##suffix(complex left, complex right) {                                  \
    return left.x * right + left.y * make_##complex(-right.y, right.x);                             \
  }                                                                                                 \
  constexpr complex hipCdiv##suffix(complex left, complex right) {                                  \
    return hipCmul##suffix(left, hipConj##suffix(right)) / hipCsqabs##suffix(right);                \
  }                                                                                                 \
  constexpr complex hipCfma##suffix(complex left, complex right, complex addend) {                  \
    return hipCmul##suffix(left, right) + addend;                                                   \
  }

RAMJET_DEFINE_COMPLEX(hipFloatComplex, float, f)
RAMJET_DEFINE_COMPLEX(hipDoubleComplex, double, )

#undef RAMJET_DEFINE_COMPLEX

constexpr hipComplex make_hipComplex(float x, float y) { return {x, y}; }
constexpr hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex value) { return {value.x, value.y}; }

constexpr hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex value) {
  return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

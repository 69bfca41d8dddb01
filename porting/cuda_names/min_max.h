// CUDA's overloads of the global `min` and `max`, for hipcc.
//
// Without them, host code truncates all operands to `int`, and a kernel compares a signed and an unsigned integer as
// `double`s. The emulator's `min` and `max` already follow CUDA.
#pragma once

#include "platform.h"

#if !RAMJET_CUDA_NAMES_ON_EMULATOR
// They are templates so that they cannot clash with the overloads that some versions of clang define.
#define RAMJET_DEFINE_MIN_MAX(Left, Right, Result)                                             \
  template <class = void>                                                                      \
  __host__ __device__ constexpr Result min(Left left, Right right) {                           \
    return ramjet::cuda_names::smaller(static_cast<Result>(left), static_cast<Result>(right)); \
  }                                                                                            \
  template <class = void>                                                                      \
  __host__ __device__ constexpr Result max(Left left, Right right) {                           \
    return ramjet::cuda_names::larger(static_cast<Result>(left), static_cast<Result>(right));  \
  }

#define RAMJET_DEFINE_MIXED_MIN_MAX(Other, Result) \
  RAMJET_DEFINE_MIN_MAX(Other, Other, Other)       \
  RAMJET_DEFINE_MIN_MAX(Other, Result, Result)     \
  RAMJET_DEFINE_MIN_MAX(Result, Other, Result)     \
  RAMJET_DEFINE_MIN_MAX(Result, Result, Result)

namespace ramjet::cuda_names {

// As with `fmin` and `fmax`, a NaN loses to a number.

template <class T>
__host__ __device__ constexpr T smaller(T left, T right) {
  return right < left || left != left ? right : left;
}

template <class T>
__host__ __device__ constexpr T larger(T left, T right) {
  return left < right || left != left ? right : left;
}

}  // namespace ramjet::cuda_names

RAMJET_DEFINE_MIXED_MIN_MAX(int, unsigned)
RAMJET_DEFINE_MIXED_MIN_MAX(long, unsigned long)
RAMJET_DEFINE_MIXED_MIN_MAX(long long, unsigned long long)
RAMJET_DEFINE_MIXED_MIN_MAX(float, double)

#undef RAMJET_DEFINE_MIN_MAX
#undef RAMJET_DEFINE_MIXED_MIN_MAX
#endif

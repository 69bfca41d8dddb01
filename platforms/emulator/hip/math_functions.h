// The mathematical functions that HIP puts in the global namespace. Most of them are the C library's.
#pragma once

#include <math.h>  // NOLINT(modernize-deprecated-headers): unlike <cmath>, it makes the overloads global.

#include <type_traits>

namespace ramjet::emulator::detail {

template <class Left, class Right>
using common_number =
    std::enable_if_t<std::is_arithmetic_v<Left> && std::is_arithmetic_v<Right>, decltype(Left() + Right())>;

}  // namespace ramjet::emulator::detail

template <class Left, class Right, class Result = ramjet::emulator::detail::common_number<Left, Right>>
constexpr Result min(Left left, Right right) {
  const auto first = static_cast<Result>(left);
  const auto second = static_cast<Result>(right);
  if constexpr (std::is_floating_point_v<Result>) return fmin(first, second);
  return second < first ? second : first;
}

template <class Left, class Right, class Result = ramjet::emulator::detail::common_number<Left, Right>>
constexpr Result max(Left left, Right right) {
  const auto first = static_cast<Result>(left);
  const auto second = static_cast<Result>(right);
  if constexpr (std::is_floating_point_v<Result>) return fmax(first, second);
  return first < second ? second : first;
}

inline double rsqrt(double value) { return 1 / sqrt(value); }
inline float rsqrtf(float value) { return 1 / sqrtf(value); }
inline float __fdividef(float dividend, float divisor) { return dividend / divisor; }
inline float __saturatef(float value) { return fminf(fmaxf(value, 0), 1); }

// The suffix `_rn` means rounding to nearest, which is also the default on the host.
inline float __fadd_rn(float left, float right) { return left + right; }
inline float __fsub_rn(float left, float right) { return left - right; }
inline float __fmul_rn(float left, float right) { return left * right; }
inline float __fdiv_rn(float left, float right) { return left / right; }
inline float __fmaf_rn(float left, float right, float addend) { return fmaf(left, right, addend); }
inline float __frcp_rn(float value) { return 1 / value; }
inline float __fsqrt_rn(float value) { return sqrtf(value); }
inline double __dadd_rn(double left, double right) { return left + right; }
inline double __dsub_rn(double left, double right) { return left - right; }
inline double __dmul_rn(double left, double right) { return left * right; }
inline double __ddiv_rn(double left, double right) { return left / right; }
inline double __fma_rn(double left, double right, double addend) { return fma(left, right, addend); }
inline float __int2float_rn(int value) { return static_cast<float>(value); }
inline float __uint2float_rn(unsigned value) { return static_cast<float>(value); }
inline int __float2int_rn(float value) { return static_cast<int>(rintf(value)); }
inline int __float2int_rz(float value) { return static_cast<int>(value); }
inline int __float2int_rd(float value) { return static_cast<int>(floorf(value)); }
inline int __float2int_ru(float value) { return static_cast<int>(ceilf(value)); }

// These are macros because glibc declares the same names and does not export them.
#define __cosf(value) cosf(value)
#define __expf(value) expf(value)
#define __exp10f(value) exp10f(value)
#define __log10f(value) log10f(value)
#define __logf(value) logf(value)
#define __log2f(value) log2f(value)
#define __powf(base, exponent) powf(base, exponent)
#define __sincosf(value, sine, cosine) sincosf(value, sine, cosine)
#define __sinf(value) sinf(value)
#define __tanf(value) tanf(value)

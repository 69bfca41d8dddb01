// The mathematics that HIP puts in the global namespace. Most of it is the C library's.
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

// These are macros because glibc declares the same names and does not export them.
#define __cosf(value) cosf(value)
#define __expf(value) expf(value)
#define __logf(value) logf(value)
#define __log2f(value) log2f(value)
#define __powf(base, exponent) powf(base, exponent)
#define __sinf(value) sinf(value)
#define __tanf(value) tanf(value)

// The mathematical functions that HIP puts in the global namespace. Most of them are the C library's.
#pragma once

#include <math.h>  // NOLINT(modernize-deprecated-headers): unlike <cmath>, it makes the overloads global.

#include <type_traits>

namespace ramjet::emulator::detail {

template <class Left, class Right>
using common_number =
    std::enable_if_t<std::is_arithmetic_v<Left> && std::is_arithmetic_v<Right>, decltype(Left() + Right())>;

/// Returns sin(pi * x). The argument is reduced first, so that whole numbers give exactly 0.
inline long double sine_of_half_turns(long double x) {
  const long double reduced = remainderl(x, 2);
  return sinl(acosl(-1) * (fabsl(reduced) > 0.5L ? copysignl(1, reduced) - reduced : reduced));
}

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
inline float fdividef(float dividend, float divisor) { return dividend / divisor; }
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
inline float __frsqrt_rn(float value) { return static_cast<float>(rsqrt(static_cast<double>(value))); }
inline double __drcp_rn(double value) { return 1 / value; }
inline double __dsqrt_rn(double value) { return sqrt(value); }
inline float __double2float_rn(double value) { return static_cast<float>(value); }

// Defines the conversions between a floating-point type and an integer type. The other suffixes mean rounding towards
// zero, down and up.
#define RAMJET_DEFINE_CONVERSIONS(Real, name, Integer)                                             \
  inline Real __##name##2##Real##_rn(Integer value) { return static_cast<Real>(value); }           \
  inline Integer __##Real##2##name##_rn(Real value) { return static_cast<Integer>(rint(value)); }  \
  inline Integer __##Real##2##name##_rz(Real value) { return static_cast<Integer>(value); }        \
  inline Integer __##Real##2##name##_rd(Real value) { return static_cast<Integer>(floor(value)); } \
  inline Integer __##Real##2##name##_ru(Real value) { return static_cast<Integer>(ceil(value)); }

RAMJET_DEFINE_CONVERSIONS(float, int, int)
RAMJET_DEFINE_CONVERSIONS(float, uint, unsigned)
RAMJET_DEFINE_CONVERSIONS(float, ll, long long)
RAMJET_DEFINE_CONVERSIONS(float, ull, unsigned long long)
RAMJET_DEFINE_CONVERSIONS(double, int, int)
RAMJET_DEFINE_CONVERSIONS(double, uint, unsigned)
RAMJET_DEFINE_CONVERSIONS(double, ll, long long)
RAMJET_DEFINE_CONVERSIONS(double, ull, unsigned long long)

#undef RAMJET_DEFINE_CONVERSIONS

// Defines the functions that the C library lacks, for one type. They are templates so that they give way to a program's
// own, and to those of a later C library.
#define RAMJET_DEFINE_FUNCTIONS(Real, f)                                                                    \
  template <class = void>                                                                                   \
  Real rcbrt##f(Real x) {                                                                                   \
    return 1 / cbrt(x);                                                                                     \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real rhypot##f(Real x, Real y) {                                                                          \
    return 1 / hypot(x, y);                                                                                 \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real norm3d##f(Real x, Real y, Real z) {                                                                  \
    return hypot(hypot(x, y), z);                                                                           \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real norm4d##f(Real x, Real y, Real z, Real w) {                                                          \
    return hypot(hypot(x, y), hypot(z, w));                                                                 \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real rnorm3d##f(Real x, Real y, Real z) {                                                                 \
    return 1 / norm3d##f(x, y, z);                                                                          \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real rnorm4d##f(Real x, Real y, Real z, Real w) {                                                         \
    return 1 / norm4d##f(x, y, z, w);                                                                       \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real normcdf##f(Real x) {                                                                                 \
    return static_cast<Real>(erfcl(-x / sqrtl(2)) / 2);                                                     \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real sinpi##f(Real x) {                                                                                   \
    return static_cast<Real>(ramjet::emulator::detail::sine_of_half_turns(x));                              \
  }                                                                                                         \
  template <class = void>                                                                                   \
  Real cospi##f(Real x) {                                                                                   \
    return static_cast<Real>(ramjet::emulator::detail::sine_of_half_turns(0.5L - fabsl(remainderl(x, 2)))); \
  }                                                                                                         \
  template <class = void>                                                                                   \
  void sincospi##f(Real x, Real* sine, Real* cosine) {                                                      \
    *sine = sinpi##f(x), *cosine = cospi##f(x);                                                             \
  }

RAMJET_DEFINE_FUNCTIONS(float, f)
RAMJET_DEFINE_FUNCTIONS(double, )

#undef RAMJET_DEFINE_FUNCTIONS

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

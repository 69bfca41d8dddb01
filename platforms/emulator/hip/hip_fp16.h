// IEEE 754 half precision, in software.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../ramjet/emulator/short_float.h"

struct __half_raw {
  std::uint16_t x;
};

struct __half : ramjet::emulator::detail::short_float_arithmetic<__half> {
  __half() = default;
  constexpr __half(__half_raw raw) : bits_(raw.x) {}

  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  __half(Number value)
      : bits_(ramjet::emulator::detail::encode_short_float(static_cast<double>(value), fraction_bits)) {}

  constexpr operator __half_raw() const { return {bits_}; }
  operator float() const { return ramjet::emulator::detail::decode_short_float(bits_, fraction_bits); }

 private:
  static constexpr int fraction_bits = 10;
  std::uint16_t bits_;
};

using half = __half;

inline __half __float2half(float value) { return value; }
inline __half __float2half_rn(float value) { return value; }
inline __half __int2half_rn(int value) { return value; }
inline float __half2float(__half value) { return value; }
inline __half __ushort_as_half(unsigned short bits) { return __half_raw{bits}; }
inline unsigned short __half_as_ushort(__half value) { return static_cast<__half_raw>(value).x; }

inline __half __hadd(__half left, __half right) { return left + right; }
inline __half __hsub(__half left, __half right) { return left - right; }
inline __half __hmul(__half left, __half right) { return left * right; }
inline __half __hdiv(__half left, __half right) { return left / right; }
inline __half __hneg(__half value) { return -value; }
inline __half __habs(__half value) { return __builtin_fabsf(value); }
inline __half __hfma(__half left, __half right, __half addend) { return __builtin_fma(left, right, addend); }

inline bool __heq(__half left, __half right) { return left == right; }
inline bool __hne(__half left, __half right) { return left < right || left > right; }
inline bool __hlt(__half left, __half right) { return left < right; }
inline bool __hle(__half left, __half right) { return left <= right; }
inline bool __hgt(__half left, __half right) { return left > right; }
inline bool __hge(__half left, __half right) { return left >= right; }
inline bool __hisnan(__half value) { return __builtin_isnan(__half2float(value)) != 0; }
inline bool __hisinf(__half value) { return __builtin_isinf(__half2float(value)) != 0; }

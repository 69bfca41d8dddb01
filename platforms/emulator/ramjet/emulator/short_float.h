// The conversions and arithmetic that `__half` and `hip_bfloat16` share.
#pragma once

#include <cstdint>

namespace ramjet::emulator::detail {

/// Convert to and from a 16-bit IEEE 754 format with this many fraction bits. Ties round to even.
std::uint16_t encode_short_float(double value, int fraction_bits);
float decode_short_float(std::uint16_t bits, int fraction_bits);

/// Gives `T` arithmetic that rounds after each operation. Comparisons go through its conversion to `float`.
template <class T>
struct short_float_arithmetic {
  friend T operator+(T value) { return value; }
  friend T operator-(T value) { return T(-float(value)); }
  friend T operator+(T left, T right) { return T(float(left) + float(right)); }
  friend T operator-(T left, T right) { return T(float(left) - float(right)); }
  friend T operator*(T left, T right) { return T(float(left) * float(right)); }
  friend T operator/(T left, T right) { return T(float(left) / float(right)); }
  friend T& operator+=(T& left, T right) { return left = left + right; }
  friend T& operator-=(T& left, T right) { return left = left - right; }
  friend T& operator*=(T& left, T right) { return left = left * right; }
  friend T& operator/=(T& left, T right) { return left = left / right; }
  friend T& operator++(T& value) { return value += T(1.0F); }
  friend T& operator--(T& value) { return value -= T(1.0F); }
};

}  // namespace ramjet::emulator::detail

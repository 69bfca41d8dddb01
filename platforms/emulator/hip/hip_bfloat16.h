// The bfloat16 type, which is the upper 16 bits of a `float`, in software.
#pragma once

#include <cstdint>

#include "../ramjet/emulator/short_float.h"

struct hip_bfloat16 : ramjet::emulator::detail::short_float_arithmetic<hip_bfloat16> {
  std::uint16_t data;

  hip_bfloat16() = default;
  explicit hip_bfloat16(float value) : data(ramjet::emulator::detail::encode_short_float(value, fraction_bits)) {}

  hip_bfloat16& operator=(float value) { return *this = hip_bfloat16(value); }
  operator float() const { return ramjet::emulator::detail::decode_short_float(data, fraction_bits); }

  static hip_bfloat16 round_to_bfloat16(float value) { return hip_bfloat16(value); }

 private:
  static constexpr int fraction_bits = 7;
};

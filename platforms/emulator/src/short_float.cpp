#include "../ramjet/emulator/short_float.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ramjet::emulator::detail {
namespace {

constexpr int sign_bit = 0x8000;

int infinity_bits(int fraction_bits) { return sign_bit - (1 << fraction_bits); }

/// The exponent of the smallest normal number.
int lowest_exponent(int fraction_bits) { return 2 - (1 << (14 - fraction_bits)); }

int encode_magnitude(double magnitude, int fraction_bits) {
  const int infinity = infinity_bits(fraction_bits);
  if (std::isnan(magnitude)) return infinity | 1 << (fraction_bits - 1);
  if (std::isinf(magnitude)) return infinity;
  const int lowest = lowest_exponent(fraction_bits);
  const int exponent = std::max(std::ilogb(magnitude), lowest);
  // The significand's leading one, and any carry from rounding, add to the exponent field.
  const auto significand = static_cast<int>(std::nearbyint(std::ldexp(magnitude, fraction_bits - exponent)));
  return std::min(((exponent - lowest) << fraction_bits) + significand, infinity);
}

float decode_magnitude(int bits, int fraction_bits) {
  if (bits > infinity_bits(fraction_bits)) return std::numeric_limits<float>::quiet_NaN();
  if (bits == infinity_bits(fraction_bits)) return std::numeric_limits<float>::infinity();
  const int above_lowest = std::max((bits >> fraction_bits) - 1, 0);
  const int significand = bits - (above_lowest << fraction_bits);
  return std::ldexp(static_cast<float>(significand), lowest_exponent(fraction_bits) + above_lowest - fraction_bits);
}

}  // namespace

std::uint16_t encode_short_float(double value, int fraction_bits) {
  const int sign = std::signbit(value) ? sign_bit : 0;
  return static_cast<std::uint16_t>(sign | encode_magnitude(std::fabs(value), fraction_bits));
}

float decode_short_float(std::uint16_t bits, int fraction_bits) {
  const float magnitude = decode_magnitude(bits & (sign_bit - 1), fraction_bits);
  return (bits & sign_bit) != 0 ? -magnitude : magnitude;
}

}  // namespace ramjet::emulator::detail

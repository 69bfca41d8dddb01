// Exact arithmetic modulo a constant, for the engines.
#pragma once

#include <thrust/detail/config.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns a mask of the lowest `count` bits.
THRUST_HOST_DEVICE constexpr std::uint64_t low_bits(std::size_t count) {
  return count < 64 ? (std::uint64_t{1} << count) - 1 : ~std::uint64_t{0};
}

/// Returns the number of bits that `value` needs, as std::bit_width does.
THRUST_HOST_DEVICE constexpr unsigned bit_width(std::uint64_t value) {
  unsigned count = 0;
  for (; value != 0; value >>= 1) ++count;
  return count;
}

/// Arithmetic modulo `Largest + 1`, which may be 2^64. The operands of `add` and `multiply` must be at most `Largest`.
template <std::uint64_t Largest>
struct modular {
  static constexpr std::uint64_t modulus = Largest + 1;
  static constexpr bool is_power_of_two = (modulus & Largest) == 0;

  static THRUST_HOST_DEVICE constexpr std::uint64_t reduce(std::uint64_t x) {
    if constexpr (is_power_of_two) {
      return x & Largest;
    } else {
      return x % modulus;
    }
  }

  static THRUST_HOST_DEVICE constexpr std::uint64_t add(std::uint64_t x, std::uint64_t y) {
    return x > Largest - y ? x + y - modulus : x + y;
  }

  static THRUST_HOST_DEVICE constexpr std::uint64_t multiply(std::uint64_t x, std::uint64_t y) {
    if constexpr (modulus == low_bits(31)) {
      // Modulo the Mersenne prime 2^31 - 1, 2^31 is congruent to 1. The default engine therefore needs one 32-bit
      // multiplication and no division.
      const std::uint64_t product = std::uint64_t{static_cast<std::uint32_t>(x)} * static_cast<std::uint32_t>(y);
      const auto sum = static_cast<std::uint32_t>((product & modulus) + (product >> 31));
      return sum > Largest ? sum - static_cast<std::uint32_t>(modulus) : sum;
    } else if constexpr (is_power_of_two || Largest <= low_bits(32)) {
      return reduce(x * y);
    } else {
      // This multiplies by doubling and adding, because not every GPU compiler can divide 128-bit integers.
      std::uint64_t product = 0;
      for (; y != 0; y >>= 1, x = add(x, x)) {
        if (y % 2 != 0) product = add(product, x);
      }
      return product;
    }
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Decides which sorts can be radix sorts, and maps their keys to digits.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/vocabulary/short_floats.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

template <std::size_t Bytes>
using unsigned_of_size_t = std::conditional_t<
    Bytes == 1, std::uint8_t,
    std::conditional_t<Bytes == 2, std::uint16_t, std::conditional_t<Bytes == 4, std::uint32_t, std::uint64_t>>>;

/// Whether `Compare` is our `Order` (less or greater), possibly wrapped, and not specialised by the user for `Key`.
template <template <class> class Order, class Key, class Compare>
inline constexpr bool is_plain_order_v = applies_operator_v<Order, Key, plain_function_t<Compare>>;

template <class Key, class Compare>
inline constexpr bool sorts_by_radix_v = (std::is_integral_v<Key> || std::is_same_v<Key, float> ||
                                          std::is_same_v<Key, double> || is_short_float_v<Key>)&&sizeof(Key) <= 8 &&
                                         (is_plain_order_v<less, Key, Compare> ||
                                          is_plain_order_v<greater, Key, Compare>);

/// Maps the bits of a key to an unsigned number whose ascending order is the order of the sort. -0.0 and +0.0 get the
/// same number. NaNs go to the two ends, according to their signs.
template <class Bits, bool Floating>
struct radix_order {
  static constexpr Bits sign = static_cast<Bits>(Bits{1} << (8 * sizeof(Bits) - 1));
  static constexpr int digits = sizeof(Bits);
  static constexpr int radix = 256;

  Bits flip;  // The bits to invert: the sign bit of a signed key, complemented for a descending sort.

  [[nodiscard]] THRUST_HOST_DEVICE Bits number(Bits key) const {
    if constexpr (Floating) {
      if ((key & sign) != 0) key = static_cast<Bits>(key == sign ? 0 : key ^ ~sign);
    }
    return static_cast<Bits>(key ^ flip);
  }

  /// The key that has this number. Of the two zeros, it is +0.0.
  [[nodiscard]] THRUST_HOST_DEVICE Bits key(Bits number) const {
    const auto bits = static_cast<Bits>(number ^ flip);
    return Floating && (bits & sign) != 0 ? static_cast<Bits>(bits ^ ~sign) : bits;
  }

  /// Whether this is the one key that its number does not give back.
  [[nodiscard]] THRUST_HOST_DEVICE static bool is_negative_zero(Bits key) { return Floating && key == sign; }

  /// Whether each number from `low` to `high` stands for only one key.
  template <class Number>
  [[nodiscard]] THRUST_HOST_DEVICE bool tells_keys_apart(Number low, Number high) const {
    return !Floating || flip < low || high < flip;
  }

  [[nodiscard]] THRUST_HOST_DEVICE static constexpr int places() { return digits; }

  /// Digit 0 is the least significant.
  [[nodiscard]] THRUST_HOST_DEVICE int digit(Bits key, int place) const {
    return static_cast<int>(number(key) >> (8 * place)) & (radix - 1);
  }
};

/// A radix_order that looks only at `bit_count` bits of the number, from `first_bit` up.
template <class Order>
struct bit_range_order {
  static constexpr int digits = Order::digits;

  Order order;
  int first_bit;
  int bit_count;

  [[nodiscard]] THRUST_HOST_DEVICE int places() const { return (bit_count + 7) / 8; }

  template <class Bits>
  [[nodiscard]] THRUST_HOST_DEVICE int digit(Bits key, int place) const {
    const int bits_left = bit_count - 8 * place;
    return static_cast<int>(order.number(key) >> (first_bit + 8 * place)) &
           ((1 << (bits_left < 8 ? bits_left : 8)) - 1);
  }
};

template <class Key, class Compare>
THRUST_HOST_DEVICE constexpr auto radix_order_of() {
  using Bits = unsigned_of_size_t<sizeof(Key)>;
  constexpr bool floating = std::is_floating_point_v<Key> || is_short_float_v<Key>;
  using order = radix_order<Bits, floating>;
  constexpr Bits ascending = floating || std::is_signed_v<Key> ? order::sign : Bits{0};
  return order{is_plain_order_v<less, Key, Compare> ? ascending : static_cast<Bits>(~ascending)};
}

template <class Key>
THRUST_HOST_DEVICE auto bits_of(const Key& key) {
  unsigned_of_size_t<sizeof(Key)> bits = 0;
  __builtin_memcpy(&bits, static_cast<const void*>(&key), sizeof(Key));
  return bits;
}

/// A comparator that orders keys exactly as the radix sort for `Compare` does.
template <class Key, class Compare>
struct by_bits {
  THRUST_HOST_DEVICE bool operator()(const Key& left, const Key& right) const {
    constexpr auto order = radix_order_of<Key, Compare>();
    return order.number(detail::bits_of(left)) < order.number(detail::bits_of(right));
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// A pseudorandom permutation, of which each element can be computed independently.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/random/detail/modular.h>

#include <cstdint>
#include <stdexcept>

THRUST_NS_PREFIX
namespace thrust::detail {

/// A bijection of [0, size). It depends only on `size` and on twelve numbers from an engine.
///
/// It is a Feistel network on a grid of cells that is barely larger than `size`: a keyed hash of the row rotates the
/// column, and a keyed hash of the column rotates the row. An index that lands outside
/// [0, size) is mapped again until it is inside (cycle walking). Rotation also reaches the odd permutations, which the
/// usual exclusive or does not.
template <class Index>
class random_bijection {
 public:
  using index_type = Index;

  random_bijection() = default;

  RAMJET_ANY_CALLEE
  template <class Engine>
  THRUST_HOST_DEVICE random_bijection(Index size, Engine&& engine) : size_(static_cast<std::uint64_t>(size)) {
    if (size < Index(1) && size != Index(0)) detail::fail<std::invalid_argument>("a permutation's size is negative");
    const std::uint64_t last = size_ > smallest_grid ? size_ - 1 : smallest_grid - 1;
    column_bits_ = detail::bit_width(last) / 2;
    last_row_ = static_cast<std::uint32_t>(last >> column_bits_);

    // The engine's numbers are hashed, because it may produce few bits, or correlated ones for neighbouring seeds.
    std::uint64_t state = 0;
    for (std::uint32_t& key : keys_) {
      state = (state ^ static_cast<std::uint64_t>(engine())) * 0x9e3779b97f4a7c15 + 1;
      state = (state ^ (state >> 32)) * 0x9e3779b97f4a7c15;
      key = static_cast<std::uint32_t>(state >> 32);
    }
  }

  THRUST_HOST_DEVICE Index size() const { return static_cast<Index>(size_); }

  /// Returns the image of `index`. An index outside [0, size) maps to itself, because its cycle walk might never end.
  THRUST_HOST_DEVICE Index operator()(Index index) const {
    auto cell = static_cast<std::uint64_t>(index);
    if (cell >= size_) return index;
    do {
      cell = permute_grid(cell);
    } while (cell >= size_);
    return static_cast<Index>(cell);
  }

 private:
  // A smaller grid would need more rounds to mix.
  static constexpr std::uint64_t smallest_grid = 16 * 16;
  static constexpr int rounds = 12;

  // The multipliers are those of MurmurHash3's finaliser. The high bits are the well mixed ones.
  static THRUST_HOST_DEVICE std::uint32_t hash(std::uint32_t value, std::uint32_t key) {
    value = (value ^ key) * 0x85ebca6bU;
    return (value ^ (value >> 15)) * 0xc2b2ae35U;
  }

  /// Adds to `value`, modulo `last + 1`, the fraction `amount / 2^32` of `last + 1`.
  static THRUST_HOST_DEVICE std::uint32_t rotate(std::uint32_t value, std::uint32_t amount, std::uint32_t last) {
    const auto step = static_cast<std::uint32_t>((std::uint64_t{amount} * last + amount) >> 32);
    return value > last - step ? value + step - last - 1 : value + step;
  }

  THRUST_HOST_DEVICE std::uint64_t permute_grid(std::uint64_t cell) const {
    const auto last_column = static_cast<std::uint32_t>(detail::low_bits(column_bits_));
    auto row = static_cast<std::uint32_t>(cell >> column_bits_);
    auto column = static_cast<std::uint32_t>(cell & last_column);
    RAMJET_UNROLL
    for (int round = 0; round < rounds; round += 2) {
      column = (column + (hash(row, keys_[round]) >> (32 - column_bits_))) & last_column;
      row = rotate(row, hash(column, keys_[round + 1]), last_row_);
    }
    return (std::uint64_t{row} << column_bits_) | column;
  }

  std::uint64_t size_ = 0;
  std::uint32_t last_row_ = 0;
  unsigned column_bits_ = 0;
  std::uint32_t keys_[rounds] = {};
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

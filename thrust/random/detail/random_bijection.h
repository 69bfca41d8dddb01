// A random permutation of which any one item can be computed alone.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/random/detail/modular.h>

#include <cstdint>
#include <stdexcept>

namespace thrust::detail {

/// Maps [0, size) onto itself, one to one. The map depends only on `size` and on twelve numbers of an engine.
///
/// It is a Feistel network on a grid that is barely larger than `size`: a keyed hash of the row rotates the column,
/// and one of the column rotates the row. An index that lands outside [0, size) is mapped again until it is inside.
/// Rotation reaches odd permutations too, which the usual exclusive or does not.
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
    column_bits_ = detail::bit_count(last) / 2;
    last_row_ = static_cast<std::uint32_t>(last >> column_bits_);

    // The numbers are mixed, since an engine may give few bits, or related ones for neighbouring seeds.
    std::uint64_t pool = 0;
    for (std::uint32_t& key : keys_) {
      pool = (pool ^ static_cast<std::uint64_t>(engine())) * 0x9e3779b97f4a7c15 + 1;
      pool = (pool ^ (pool >> 32)) * 0x9e3779b97f4a7c15;
      key = static_cast<std::uint32_t>(pool >> 32);
    }
  }

  THRUST_HOST_DEVICE Index size() const { return static_cast<Index>(size_); }

  /// An index outside [0, size), whose walk might never end, maps to itself.
  THRUST_HOST_DEVICE Index operator()(Index index) const {
    auto place = static_cast<std::uint64_t>(index);
    if (place >= size_) return index;
    do {
      place = permute_grid(place);
    } while (place >= size_);
    return static_cast<Index>(place);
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

  /// Moves `value` round [0, last] by the share `amount / 2^32` of that range.
  static THRUST_HOST_DEVICE std::uint32_t rotate(std::uint32_t value, std::uint32_t amount, std::uint32_t last) {
    const auto step = static_cast<std::uint32_t>((std::uint64_t{amount} * last + amount) >> 32);
    return value > last - step ? value + step - last - 1 : value + step;
  }

  THRUST_HOST_DEVICE std::uint64_t permute_grid(std::uint64_t place) const {
    const auto last_column = static_cast<std::uint32_t>(detail::low_bits(column_bits_));
    auto row = static_cast<std::uint32_t>(place >> column_bits_);
    auto column = static_cast<std::uint32_t>(place & last_column);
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

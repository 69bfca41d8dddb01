// What the suite's sorts share: generators of keys that are not ints, and the host's sort by key.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "patterns.h"
#include "workload.h"

namespace suite {

/// Random keys vary in all 64 bits. Any other pattern is scaled to 52 bits, and keeps its order and its duplicates.
struct wide_keys {
  pattern kind;

  __host__ __device__ std::int64_t operator()(std::uint32_t seed, std::uint32_t index) const {
    const std::int64_t item = item_at(kind, seed, index);
    if (kind != pattern::random) return item * 1000003;
    return item * (std::int64_t{1} << 32) + static_cast<std::uint32_t>(item_at(kind, ~seed, index));
  }
};

/// Maps a pattern's ints, in order, to positive numbers. Random ones get a median of 1 and a long tail.
template <class T>
struct odds {
  pattern kind;

  __host__ __device__ T operator()(std::uint32_t seed, std::uint32_t index) const {
    const double share = (item_at(kind, seed, index) + 0.5) / 2147483648.0;
    return static_cast<T>((1 + share) / (1 - share));
  }
};

/// The logarithm of `odds`. Random keys follow the logistic distribution, a bell curve around 0.
struct log_odds {
  pattern kind;

  __host__ __device__ double operator()(std::uint32_t seed, std::uint32_t index) const {
    return log(odds<double>{kind}(seed, index));
  }
};

/// Stably sorts the mirrors of `columns`, all of `size` items, by a comparator of two row numbers.
template <class Less, class... Ts>
void sort_mirror_rows(std::size_t size, Less less, range<Ts>... columns) {
  std::vector<std::size_t> order(size);
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_sort(order.begin(), order.end(), less);
  const auto permute = [&](auto column) {
    const std::vector unsorted(column.host_begin(), column.host_end());
    for (std::size_t row = 0; row < size; ++row) column.host[row] = unsorted[order[row]];
  };
  (permute(columns), ...);
}

template <class Key, class... Values>
void sort_mirrors_by_key(range<Key> keys, range<Values>... values) {
  sort_mirror_rows(
      keys.size, [&](std::size_t left, std::size_t right) { return keys.host[left] < keys.host[right]; }, keys,
      values...);
}

}  // namespace suite

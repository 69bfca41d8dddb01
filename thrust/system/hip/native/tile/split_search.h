// The searches that divide a merge or a set operation into independent pieces.
//
// A binary search along a diagonal of the merge path tells how many of the first n outputs of a stable merge come from
// the first input. That point is called a split.
#pragma once

#include <thrust/system/hip/native/tile/tile.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The searches of a single thread. Each `holds` must be true for the indices below some point, and false from there.
struct thread_search {
  /// Returns that point, which is known to lie in [low, high].
  template <class Index, class Holds>
  __device__ static Index between(Index low, Index high, const Holds& holds) {
    while (low < high) {
      const Index middle = (low + high) >> 1;
      if (holds(middle)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /// The same for [0, high]. It is a galloping search, so a point near 0 takes few steps.
  template <class Index, class Holds>
  __device__ static Index from_zero(Index high, const Holds& holds) {
    Index low = 0;
    Index probe = 0;
    for (; probe < high && holds(probe); probe = 4 * probe + 3) low = probe + 1;
    return between(low, native::lesser(probe, high), holds);
  }
};

/// The same searches by a whole warp, with 32 probes in each step. They are for global memory.
struct warp_search {
  template <class Holds>
  __device__ static std::size_t between(std::size_t low, std::size_t high, const Holds& holds) {
    while (low < high) narrow(low, high, (high - low + warp_size - 1) / warp_size, holds);
    return low;
  }

  template <class Holds>
  __device__ static std::size_t from_zero(std::size_t high, const Holds& holds) {
    std::size_t low = 0;
    for (std::size_t step = 1; low < high; step *= warp_size) {
      step = native::lesser(step, (high - low + warp_size - 1) / warp_size);
      narrow(low, high, step, holds);
    }
    return low;
  }

 private:
  template <class Holds>
  __device__ static void narrow(std::size_t& low, std::size_t& high, std::size_t step, const Holds& holds) {
    const std::size_t probe = low + static_cast<std::size_t>(lane_index() + 1) * step - 1;
    const int passed = count_bits(ballot(probe < high && holds(probe)));
    low += step * static_cast<std::size_t>(passed);
    if (passed < warp_size) high = native::lesser(high, low + step - 1);
  }
};

/// thread_search for global memory, where one thread searches for each tile's split. It probes the multiples of
/// `TileItems` first. All threads then read the same few items of both inputs, which stay in the cache.
template <std::size_t TileItems>
struct tile_search : thread_search {
  template <class Holds>
  __device__ static std::size_t between(std::size_t low, std::size_t high, const Holds& holds) {
    const std::size_t first_tile = (low + TileItems - 1) / TileItems;
    const std::size_t tile = thread_search::between(first_tile, (high + TileItems - 1) / TileItems,
                                                    [&](std::size_t i) { return holds(i * TileItems); });
    return thread_search::between(tile == first_tile ? low : (tile - 1) * TileItems + 1,
                                  native::lesser(tile * TileItems, high), holds);
  }
};

/// Returns how many of the first `outputs` items of the stable merge come from `first`.
template <class Search, class Index, class First, class Second, class Less>
__device__ Index merge_path_search(const First& first, Index first_size, const Second& second, Index second_size,
                                   Index outputs, const Less& less) {
  return Search::between(native::saturating_difference(outputs, second_size), native::lesser(outputs, first_size),
                         [&](Index i) { return !less(native::at(second, outputs - 1 - i), native::at(first, i)); });
}

/// The split of a set operation, which is known as the balanced path. The k-th key of a run of equivalent keys is the
/// "partner" of the k-th such key of the other input, and this split never separates partners.
///
/// The result counts half items: before a split `s` lie `s / 2` items of `first` and `(2 * outputs - s) / 2` of
/// `second`. If `s` is odd, those are one fewer than `outputs`, and the next items of the two inputs are partners.
template <class Search, class Index, class First, class Second, class Less>
__device__ Index balanced_path_search(const First& first, Index first_size, const Second& second, Index second_size,
                                      Index outputs, const Less& less) {
  const Index i = native::merge_path_search<Search>(first, first_size, second, second_size, outputs, less);
  const Index j = outputs - i;
  if (i == 0 || j == second_size || less(native::at(first, i - 1), native::at(second, j))) return 2 * i;
  // The stable merge takes all of the first input's run before any of the second's. Even that out.
  const Index run_in_first =
      1 + Search::from_zero(i - 1, [&](Index k) { return !less(native::at(first, i - 2 - k), native::at(second, j)); });
  const Index surplus = run_in_first - Search::from_zero(native::lesser(j, run_in_first), [&](Index k) {
                          return !less(native::at(second, j - 1 - k), native::at(first, i - 1));
                        });
  const Index partners = Search::from_zero(native::lesser((surplus + 1) / 2, second_size - j), [&](Index k) {
    return !less(native::at(first, i - 1), native::at(second, j + k));
  });
  return 2 * i - native::lesser(surplus, 2 * partners);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

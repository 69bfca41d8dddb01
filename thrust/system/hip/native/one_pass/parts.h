// The parts of a one-pass kernel. Each warp has a contiguous part of a tile, which it loads, works on and stores alone.
#pragma once

#include <thrust/system/hip/native/tile/tile.h>
#include <thrust/system/hip/native/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// One warp's items, [first, first + size) of the input.
struct warp_part {
  std::size_t first;
  int size;
  int rows;            // The items of each lane, if the part is full.
  std::size_t beyond;  // The items of the input that follow the part.

  [[nodiscard]] __device__ bool starts_input() const { return first == 0; }
  [[nodiscard]] __device__ bool ends_input() const { return beyond == 0; }
};

/// How the input is divided into tiles, and those into parts.
struct part_tiling {
  tiling tiles;
  int rows;

  [[nodiscard]] __device__ int parts_in(const tile_range& tile) const { return warps_for(tile.size, rows * warp_size); }

  [[nodiscard]] __device__ warp_part part_of(const tile_range& tile, int warp) const {
    const int offset = warp * rows * warp_size;
    const int size = valid_count(tile.size, offset, rows * warp_size);
    const std::size_t first = tile.first + static_cast<std::size_t>(offset);
    return {first, size, rows, tiles.size - first - static_cast<std::size_t>(size)};
  }
};

/// The shape of the parts of a tile. It has fewer items than lanes only if the tile has.
template <class TileShape>
using part_shape =
    tile_shape<warp_size, TileShape::items_per_thread,
               (TileShape::items < TileShape::items_per_thread * warp_size ? TileShape::items
                                                                           : TileShape::items_per_thread * warp_size)>;

/// The items of a range that a part needs in shared memory.
template <class Iterator, class T>
struct part_input {
  Iterator source;
  int size;
  T* staged;
};

template <class Iterator, class T>
__device__ part_input<Iterator, T> input_of(const Iterator& range, std::size_t first, int size, T* staged) {
  return {native::iterator_at(range, first), size, staged};
}

/// The items that fill one 16-byte vector, or 1. A part that needs a neighbour loads so many, to keep its loads whole.
template <class T>
inline constexpr int halo_v = item_vector<T>::size;

/// The calling warp starts to load a part's input, of at most one halo more than `Shape` has items.
template <class Shape, class Iterator, class T>
__device__ void start_loading_part(const part_input<Iterator, T>& input) {
  const int size = native::lesser(input.size, int{Shape::items});
  const int extra = size + lane_index();
  slot<T> beyond;
  if (extra < input.size) beyond.set(native::load<T>(input.source, extra));
  native::start_loading<Shape>(input.source, size, input.staged);
  if (extra < input.size) detail::construct_in(input.staged + extra, beyond.value);
}

__device__ inline void finish_loading_part() {
  wait_for_async_copies();
  kernel_warp::sync();
}

/// The sums of a warp's first `lanes` lanes: each lane's exclusive prefix, which lane 0 lacks, and their total.
template <class T>
struct lane_sums {
  slot<T> before;
  slot<T> total;

  template <class Op>
  __device__ lane_sums(const slot<T>& own, int lanes, const Op& op) {
    const slot<T> inclusive = native::scan_in_warp(own, lanes, op);
    before = native::shuffle_up(inclusive, 1);
    total = native::shuffle(inclusive, lanes - 1);
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// A tile is the part of a range that one block works on. It stands in shared memory or in the warps' registers.
#pragma once

#include <thrust/cooperative/detail/block.h>
#include <thrust/system/hip/native/tile/zipped_chunks.h>

namespace thrust::detail::native {

struct tile_range {
  std::size_t index;
  std::size_t first;
  int size;
};

/// Tile `index` of `size` items.
template <class Shape>
__device__ tile_range tile_of(std::size_t size, std::size_t index) {
  const std::size_t first = index * Shape::items;
  return {index, first, static_cast<int>(native::lesser<std::size_t>(size - first, Shape::items))};
}

/// Tiles of one length, after a first that is `shortfall` items shorter.
struct tiling {
  std::size_t size;
  std::size_t tile_items;
  std::size_t shortfall;

  [[nodiscard]] std::size_t count() const { return (size + shortfall + tile_items - 1) / tile_items; }

  [[nodiscard]] __device__ tile_range operator[](std::size_t index) const {
    const std::size_t first = index == 0 ? 0 : index * tile_items - shortfall;
    return {index, first, static_cast<int>(native::lesser((index + 1) * tile_items - shortfall, size) - first)};
  }
};

/// If there are several tiles, the first ends where `items` reach a whole chunk, so that all others begin at one.
/// That is for whole-number sums only: others may round, and their bits must not depend on an address.
template <class Sum, class Iterator>
tiling aligned_tiling([[maybe_unused]] const Iterator& items, std::size_t size, int tile_items) {
  tiling tiles{size, static_cast<std::size_t>(tile_items), 0};
  if constexpr (std::is_integral_v<Sum> && has_vector_access_v<Iterator, value_t<Iterator>>) {
    const std::size_t head = (0 - reinterpret_cast<std::uintptr_t>(items)) % 16 / sizeof(*items);
    if (head > 0 && size > tiles.tile_items) tiles.shortfall = tiles.tile_items - head;
  }
  return tiles;
}

/// Calls `visit(i)` for each i below `size`, with neighbouring threads on neighbouring items.
template <class Shape, class Visit>
__device__ void for_each_striped(int size, Visit visit) {
  if (size == Shape::threads * Shape::items_per_thread) {
    RAMJET_UNROLL_BY(11)
    for (int row = 0; row < Shape::items_per_thread; ++row) visit(row * Shape::threads + thread_index());
  } else {
    RAMJET_UNROLL_BY(8)
    for (int i = thread_index(); i < size; i += Shape::threads) visit(i);
  }
}

/// Calls `visit_vector(i)` for each whole chunk of `size` items, and `visit_item(i)` for each item after those.
template <class Shape, class T, int Unroll = Shape::items_per_thread, class VisitVector, class VisitItem>
__device__ void for_each_vector(int size, VisitVector visit_vector, VisitItem visit_item) {
  const int vectors = size / item_vector<T>::size;
  RAMJET_UNROLL_BY(Unroll)
  for (int row = 0; row * item_vector<T>::size < Shape::items_per_thread; ++row) {
    const int i = row * Shape::threads + thread_index();
    if (i < vectors) visit_vector(i);
  }
  const int rest = vectors * item_vector<T>::size + thread_index();
  if (rest < size) visit_item(rest);
}

/// Starts to copy `size` items to shared memory, converting them to T. finish_loading must follow.
template <class Shape, class Iterator, class T>
__device__ void start_loading(Iterator source, int size, T* shared) {
  const auto load_item = [&](int i) { detail::construct_in(shared + i, native::load<T>(source, i)); };
  if constexpr (has_vector_access_v<Iterator, T>) {
    if (is_vector_aligned(source)) {
      const auto load_vector = [&](int i) {
        native::start_async_vector_copy(reinterpret_cast<item_vector<T>*>(shared) + i,
                                        reinterpret_cast<const item_vector<T>*>(source) + i);
      };
      return native::for_each_vector<Shape, T>(size, load_vector, load_item);
    }
  } else if constexpr (has_zipped_vectors_v<Iterator, T>) {
    const zipped_vectors<Iterator, T> arrays(source);
    if (arrays.are_aligned()) {
      const auto load_vector = [&](int i) { arrays.load(i, shared); };
      // These chunks pass through registers, and more rows at once would not fit there.
      return native::for_each_vector<Shape, std::tuple_element_t<0, T>, 2>(size, load_vector, load_item);
    }
  }
  native::for_each_striped<Shape>(size, load_item);
}

__device__ inline void finish_loading() {
  wait_for_async_copies();
  __syncthreads();
}

/// Assigns `size` items from shared memory.
template <class Shape, class Iterator, class T>
__device__ void store_tile(const T* shared, int size, Iterator target) {
  const auto store_item = [&](int i) { native::store(target, i, shared[i]); };
  if constexpr (has_vector_access_v<Iterator, T>) {
    if (is_vector_aligned(target)) {
      const auto store_vector = [&](int i) {
        reinterpret_cast<item_vector<T>*>(target)[i] = reinterpret_cast<const item_vector<T>*>(shared)[i];
      };
      return native::for_each_vector<Shape, T>(size, store_vector, store_item);
    }
  } else if constexpr (has_zipped_vectors_v<Iterator, T>) {
    const zipped_vectors<Iterator, T> arrays(target);
    if (arrays.are_aligned()) {
      const auto store_vector = [&](int i) { arrays.store(i, shared); };
      return native::for_each_vector<Shape, std::tuple_element_t<0, T>>(size, store_vector, store_item);
    }
  }
  native::for_each_striped<Shape>(size, store_item);
}

/// The part of a tile that the caller's warp keeps in registers: `Rows` rows of 32 consecutive items, one a lane.
template <int Rows>
struct warp_striped {
  static constexpr int capacity = Rows * warp_size;
  static_assert(Rows <= 32, "a lane keeps a bit for each row in one word");

  int first;  // in the tile
  int size;
  int warps;  // that have items

  __device__ explicit warp_striped(int tile_size)
      : first(warp_index() * capacity),
        size(valid_count(tile_size, first, capacity)),
        warps(warps_for(tile_size, capacity)) {}

  /// The place in the tile of the caller's item of this row.
  [[nodiscard]] __device__ int index(int row) const { return first + row * warp_size + lane_index(); }
  [[nodiscard]] __device__ int lanes_in(int row) const { return valid_count(size, row * warp_size, warp_size); }
  [[nodiscard]] __device__ bool has(int row) const { return row * warp_size + lane_index() < size; }

  /// Calls `visit(row, index)` for each of the caller's items. With no branch between them, their loads overlap.
  template <class Visit>
  __device__ void for_each(Visit visit) const {
    if (size == capacity) {
      RAMJET_UNROLL
      for (int row = 0; row < Rows; ++row) visit(row, index(row));
    } else {
      RAMJET_UNROLL
      for (int row = 0; row < Rows; ++row) {
        if (has(row)) visit(row, index(row));
      }
    }
  }
};

}  // namespace thrust::detail::native

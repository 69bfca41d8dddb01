// Divides a range into tiles, the parts that one block processes at a time, and loads and stores them.
//
// In a blocked arrangement each thread has consecutive items. In a striped one, consecutive threads have consecutive
// items, so that accesses to global memory are coalesced.
#pragma once

#include <thrust/cooperative/detail/block.h>
#include <thrust/system/hip/native/tile/zipped_vectors.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Tile number `index`, which holds items [first, first + size) of the input.
struct tile_range {
  std::size_t index;
  std::size_t first;
  int size;
};

/// Tile number `index` of a range of `size` items.
template <class Shape>
__device__ tile_range tile_of(std::size_t size, std::size_t index) {
  const std::size_t first = index * Shape::items;
  return {index, first, static_cast<int>(native::lesser<std::size_t>(size - first, Shape::items))};
}

/// Divides `size` items into tiles of `tile_items`, of which the first is shorter by `shortfall`.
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

/// If there are several tiles, shortens the first so that all others start at a 16-byte boundary and get vectorised
/// loads. This is done only for integer sums, because the rounding of other sums must not depend on an address.
template <class Sum, class Iterator>
tiling aligned_tiling([[maybe_unused]] const Iterator& items, std::size_t size, int tile_items) {
  tiling tiles{size, static_cast<std::size_t>(tile_items), 0};
  if constexpr (std::is_integral_v<Sum> && has_vector_access_v<Iterator, value_t<Iterator>>) {
    const std::size_t head = (0 - reinterpret_cast<std::uintptr_t>(items)) % 16 / sizeof(*items);
    if (head > 0 && size > tiles.tile_items) tiles.shortfall = tiles.tile_items - head;
  }
  return tiles;
}

/// The caller's index among the threads of `Shape`, which are a whole block or one warp.
template <class Shape>
__device__ int rank_in() {
  return Shape::threads == warp_size ? lane_index() : thread_index();
}

/// Calls `visit(i)` for each i below `size`, striped over the threads.
template <class Shape, class Visit>
__device__ void for_each_striped(int size, Visit visit) {
  if (size == Shape::threads * Shape::items_per_thread) {
    // On NVIDIA, a scan of numbers has a multiple of 11 rows, so this leaves it no remainder.
    RAMJET_UNROLL_BY(11)
    for (int row = 0; row < Shape::items_per_thread; ++row) visit(row * Shape::threads + rank_in<Shape>());
  } else {
    RAMJET_UNROLL_BY(8)
    for (int i = rank_in<Shape>(); i < size; i += Shape::threads) visit(i);
  }
}

/// Calls `visit_vector(i)` for each whole vector in `size` items, and `visit_item(i)` for each item that is left over.
/// Both are striped over the threads.
template <class Shape, class T, int Unroll = Shape::items_per_thread, class VisitVector, class VisitItem>
__device__ void for_each_vector(int size, VisitVector visit_vector, VisitItem visit_item) {
  const int vectors = size / item_vector<T>::size;
  RAMJET_UNROLL_BY(Unroll)
  for (int row = 0; row * item_vector<T>::size < Shape::items_per_thread; ++row) {
    const int i = row * Shape::threads + rank_in<Shape>();
    if (i < vectors) visit_vector(i);
  }
  const int rest = vectors * item_vector<T>::size + rank_in<Shape>();
  if (rest < size) visit_item(rest);
}

/// The most that a thread holds of a tile on its way to shared memory.
inline constexpr int max_bytes_in_registers = 144;

/// Copies a whole tile to shared memory, with all of a thread's loads in flight together.
template <class Shape, class Iterator, class T>
__device__ void load_through_registers(const Iterator& source, T* shared) {
  const Iterator own = native::iterator_at(source, rank_in<Shape>());
  slot<T> held[Shape::items_per_thread];
  RAMJET_UNROLL
  for (int row = 0; row < Shape::items_per_thread; ++row) held[row].set(native::load<T>(own, row * Shape::threads));
  RAMJET_UNROLL
  for (int row = 0; row < Shape::items_per_thread; ++row) {
    detail::construct_in(shared + row * Shape::threads + rank_in<Shape>(), held[row].value);
  }
}

/// Starts to copy `size` items to shared memory, converting them to T. The loads are vectorised if the source allows
/// it. The block must call finish_loading before it reads the items.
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
      // These vectors pass through registers, which do not hold all those of a long tile.
      return native::for_each_vector<Shape, std::tuple_element_t<0, T>,
                                     (Shape::items_per_thread * sizeof(T) > max_bytes_in_registers ? 2 : 8)>(
          size, load_vector, load_item);
    }
  }
  if constexpr (Shape::items_per_thread * sizeof(T) <= max_bytes_in_registers &&
                Shape::items_per_thread * 4 <= max_bytes_in_registers) {
    if (size == Shape::threads * Shape::items_per_thread) return native::load_through_registers<Shape>(source, shared);
  }
  native::for_each_striped<Shape>(size, load_item);
}

__device__ inline void finish_loading() {
  wait_for_async_copies();
  __syncthreads();
}

/// Stores `size` items from shared memory to `target`, with vectorised stores if the target allows them.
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

/// The warp-striped part of a tile that belongs to the caller's warp: `Rows` rows of 32 consecutive items, of which
/// each lane has one per row.
template <int Rows>
struct warp_striped {
  static constexpr int capacity = Rows * warp_size;
  static_assert(Rows <= 32, "a lane keeps a bit for each row in one word");

  int first;  // The index in the tile of the warp's first item.
  int size;   // The number of valid items in this warp.

  __device__ explicit warp_striped(int tile_size)
      : first(warp_index() * capacity), size(valid_count(tile_size, first, capacity)) {}

  /// For a warp that has `count` items to itself. Do not clamp that here: for sm_90, ptxas 13.0 miscompiles the test
  /// of whether a number that was clamped to [0, capacity] equals `capacity`.
  __device__ warp_striped(int start, int count) : first(start), size(count) {}

  /// The index in the tile of the calling lane's item in this row.
  [[nodiscard]] __device__ int index(int row) const { return first + row * warp_size + lane_index(); }
  [[nodiscard]] __device__ bool has(int row) const { return row * warp_size + lane_index() < size; }

  /// Calls `visit(row, index)` for each of the calling lane's items. A full warp has no branch between the calls, so
  /// their loads are in flight together.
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
THRUST_NS_POSTFIX

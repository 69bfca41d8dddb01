// The stable sort of a tile that may hold several segments, for the segmented sort.
#pragma once

#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/native/tile/block_merge_sort.h>
#include <thrust/system/hip/native/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A slice of a T, whose size is the largest power of two, up to 16, that divides `sizeof(T)`.
template <class T, std::size_t Bytes = (sizeof(T) | 16) & (0 - (sizeof(T) | 16))>
struct alignas(alignof(T) < Bytes ? alignof(T) : Bytes) value_slice {
  unsigned char bytes[Bytes];
};

/// Only the keys and their original indices move while a tile is sorted, and the values are permuted at the end.
/// `target` may be `source`.
template <class Key, class Values, class Less>
struct segmented_tile_sort {
  using shape = merge_shape<sizeof(Key)>;
  static constexpr int items_per_thread = shape::items_per_thread;
  static constexpr bool has_values = is_present_v<Values>;
  using sorter = block_merge_sort<shape, Key, has_values, Less, is_trusted_order_v<Key, Less>>;
  using storage = typename sorter::storage;

  sort_buffer<Key, Values> source;
  sort_buffer<Key, Values> target;
  std::size_t size;
  Less less;

  /// Sorts one of the equal tiles of the range, as one segment.
  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    sort(tile_of<shape>(size, block), [](int /*first*/, int /*count*/) { return no_segments(); });
  }

  /// Sorts one tile. While the keys load, each thread calls `find_heads(first, count)` for its items, which returns
  /// no_segments or segment_heads.
  template <class FindHeads>
  RAMJET_USES_SHARED void sort(const tile_range& tile, FindHeads find_heads) const {
    __shared__ storage shared;
    native::start_loading<shape>(source.keys + tile.first, tile.size, shared.keys.data());
    const int length = sorter::length_for(tile.size);
    const auto heads = find_heads(thread_index() * length, valid_count(tile.size, thread_index() * length, length));
    finish_loading();
    sorter{less}.sort(shared, tile.size, heads);
    native::store_tile<shape>(shared.keys.data(), tile.size, target.keys + tile.first);
    if constexpr (has_values) move_values(shared, tile);
  }

  /// Permutes the tile's values as its keys were. A thread holds all its values in registers at once, so values over 16
  /// bytes are moved one slice at a time.
  __device__ void move_values(const storage& shared, const tile_range& tile) const {
    using Value = value_t<Values>;
    if constexpr (sizeof(Value) > 16 && std::is_trivially_copyable_v<Value>) {
      using slice = value_slice<Value>;
      constexpr int slices = sizeof(Value) / sizeof(slice);
      RAMJET_UNROLL_BY(1)
      for (int i = 0; i < slices; ++i) {
        permute(shared, tile, reinterpret_cast<slice*>(source.values + tile.first) + i,
                reinterpret_cast<slice*>(target.values + tile.first) + i, slices);
      }
    } else {
      permute(shared, tile, source.values + tile.first, target.values + tile.first, 1);
    }
  }

  template <class T>
  __device__ static void permute(const storage& shared, const tile_range& tile, T* from, T* to, int stride) {
    const warp_striped<items_per_thread> own(tile.size);
    slot<T> items[items_per_thread];
    own.for_each([&](int row, int i) { items[row].set(native::at(from, shared.origins[i] * stride)); });
    __syncthreads();
    own.for_each([&](int row, int i) { native::store(to, i * stride, items[row].value); });
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

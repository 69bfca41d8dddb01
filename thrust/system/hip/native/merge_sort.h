// The stable merge sort, for any comparator. Each block first sorts one tile in shared memory. Each later pass merges
// pairs of sorted sequences with the kernel of merge.h, and alternates between the input and a spare buffer.
#pragma once

#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/native/merge.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Temporary storage for `size` keys and their values.
template <class Key, class Values>
sort_buffer<Key, Values> spare_buffer(gpu_call& call, std::size_t size) {
  if constexpr (is_present_v<Values>) {
    return {call.scratch<Key>(size), call.scratch<value_t<Values>>(size)};
  } else {
    return {call.scratch<Key>(size), absent()};
  }
}

/// A slice of a T, whose size is the largest power of two, up to 16, that divides `sizeof(T)`.
template <class T, std::size_t Bytes = (sizeof(T) | 16) & (0 - (sizeof(T) | 16))>
struct alignas(alignof(T) < Bytes ? alignof(T) : Bytes) value_slice {
  unsigned char bytes[Bytes];
};

/// Items [first, last) of a tile.
struct tile_part {
  int first;
  int last;
};

/// The segment heads of a tile that is sorted as a whole: there are none.
struct no_segments {
  [[nodiscard]] __device__ static bool is_head(int /*item*/) { return false; }
};

/// One thread's view of the segments in a tile, for a segmented sort. A head is the first item of a segment.
struct segment_heads {
  unsigned flags;                   // Bit i is set if the thread's item i is a head.
  const tile_part* first_segments;  // For each thread, the segment that holds its first item.

  [[nodiscard]] __device__ bool is_head(int item) const { return (flags >> item & 1U) != 0; }
};

/// Sorts each tile. Each thread sorts its own items in registers, and then groups of 2, 4, 8 and more threads merge
/// theirs. Only the keys and their original indices move; the values are permuted at the end. `target` may be `source`.
template <class Key, class Values, class Less>
struct sort_tiles_job {
  using shape = merge_shape<sizeof(Key)>;
  static constexpr int items_per_thread = shape::items_per_thread;
  static constexpr bool has_values = is_present_v<Values>;

  sort_buffer<Key, Values> source;
  sort_buffer<Key, Values> target;
  std::size_t size;
  Less less;

  struct storage {
    shared_array<Key, shape::items + 1> keys;
    unsigned short origins[has_values ? shape::items : 1];
  };

  struct held_item {
    slot<Key> key;
    unsigned short origin = 0;

    __device__ void write(storage& shared, int i) const {
      shared.keys[i] = key.value;
      if constexpr (has_values) shared.origins[i] = origin;
    }
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    sort(tile_of<shape>(size, block), [](int /*first*/, int /*count*/) { return no_segments(); });
  }

  /// Sorts one tile. While the keys load, each thread calls `find_heads(first, count)` for its items, which returns
  /// no_segments or segment_heads.
  template <class FindHeads>
  RAMJET_USES_SHARED void sort(const tile_range& tile, FindHeads find_heads) const {
    __shared__ storage shared;
    native::start_loading<shape>(source.keys + tile.first, tile.size, shared.keys.data());
    // A partial tile gets fewer items per thread, so that all threads have work. An odd number avoids bank conflicts.
    const int length = (tile.size + shape::threads - 1) / shape::threads | 1;
    const auto heads = find_heads(thread_index() * length, valid_count(tile.size, thread_index() * length, length));
    finish_loading();
    sort_in_thread(shared, tile.size, length, heads);
    __syncthreads();
    for (int threads = 2; threads / 2 * length < tile.size; threads *= 2)
      merge_halves(shared, tile.size, length, threads, heads);
    native::store_tile<shape>(shared.keys.data(), tile.size, target.keys + tile.first);
    if constexpr (has_values) move_values(shared, tile);
  }

  /// Sorts the thread's items in registers by odd-even transposition, which is stable. No item crosses a segment head.
  template <class Heads>
  __device__ void sort_in_thread(storage& shared, int tile_size, int length, const Heads& heads) const {
    const int first = thread_index() * length;
    const int count = valid_count(tile_size, first, length);
    held_item items[items_per_thread];
    RAMJET_UNROLL
    for (int i = 0; i < items_per_thread; ++i) {
      if (i < count) items[i] = {slot<Key>(shared.keys[first + i]), static_cast<unsigned short>(first + i)};
    }
    RAMJET_UNROLL_BY(1)
    for (int round = 0; round < count; round += 2) {
      RAMJET_UNROLL
      for (int pair = 0; pair < items_per_thread - 1; ++pair) {
        const int i = pair < items_per_thread / 2 ? 2 * pair : 2 * (pair - items_per_thread / 2) + 1;
        if (i + 1 < count && !heads.is_head(i + 1) && less(items[i + 1].key.value, items[i].key.value)) {
          const held_item greater = items[i];
          items[i] = items[i + 1];
          items[i + 1] = greater;
        }
      }
    }
    write_items(shared, items, first, count);
  }

  __device__ void write_items(storage& shared, const held_item (&items)[items_per_thread], int first, int count) const {
    RAMJET_UNROLL
    for (int i = 0; i < items_per_thread; ++i) {
      if (i < count) items[i].write(shared, first + i);
    }
  }

  /// Each group of `threads` threads merges the two sorted halves of its items.
  RAMJET_USES_SHARED void merge_halves(storage& shared, int tile_size, int length, int threads,
                                       no_segments /*heads*/) const {
    const int half = threads / 2 * length;
    const int begin = native::lesser((thread_index() & -threads) * length, tile_size);
    const int own = thread_index() * length;
    merge(shared, begin, valid_count(tile_size, begin, half), valid_count(tile_size, begin + half, half), own,
          valid_count(tile_size, own, length));
  }

  /// The same for a segmented tile, where only the segment that straddles the two halves needs merging.
  RAMJET_USES_SHARED void merge_halves(storage& shared, int tile_size, int length, int threads,
                                       const segment_heads& heads) const {
    const int half = threads / 2 * length;
    const int middle_thread = (thread_index() & -threads) + threads / 2;
    const int middle = native::lesser(middle_thread * length, tile_size);
    const tile_part segment = middle < tile_size ? heads.first_segments[middle_thread] : tile_part{middle, middle};
    const int first_size = native::lesser(middle - segment.first, half);
    const int second_size = first_size > 0 ? native::lesser(segment.last - middle, half) : 0;
    const int begin = middle - first_size;
    const int own = thread_index() * length < begin ? begin : thread_index() * length;
    const int end = native::lesser((thread_index() + 1) * length, middle + second_size);
    merge(shared, begin, first_size, second_size, own, own < end ? end - own : 0);
  }

  /// Merges two adjacent sorted sequences that start at `begin`. This thread produces outputs [own, own + count).
  RAMJET_USES_SHARED void merge(storage& shared, int begin, int first_size, int second_size, int own, int count) const {
    Key* const keys = shared.keys.data() + begin;
    held_item items[items_per_thread];
    native::merge_in_block<shape, is_trusted_order_v<Key, Less>>(
        keys, first_size, keys + first_size, second_size, own - begin, count, less,
        [&](int step, [[maybe_unused]] int from, const slot<Key>& key) {
          items[step].key = key;
          if constexpr (has_values) items[step].origin = shared.origins[begin + from];
        });
    write_items(shared, items, own, count);
    __syncthreads();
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

template <class Key, class Values, class Less>
RAMJET_HOST_API void merge_sort(gpu_call& call, sort_buffer<Key, Values> items, std::size_t size, const Less& less) {
  using tile_job = sort_tiles_job<Key, Values, Less>;
  const std::size_t tiles = tile_job::shape::tiles_for(size);
  if (tiles == 1) return native::launch(call, 1, tile_job{items, items, size, less});

  sort_buffer<Key, Values> sorted = items;
  sort_buffer<Key, Values> spare = native::spare_buffer<Key, Values>(call, size);
  constexpr bool trusted = is_trusted_order_v<Key, Less>;
  auto* const splits = native::allocate_splits<trusted>(call, tiles);
  // Choose the buffer for the sorted tiles so that the last pass writes to `items`.
  for (std::size_t merged_tiles = 1; merged_tiles < tiles; merged_tiles *= 2) std::swap(sorted, spare);
  native::launch(call, tiles, tile_job{items, sorted, size, less});
  for (std::size_t sequence_size = tile_job::shape::items; sequence_size < size; sequence_size *= 2) {
    const merge_inputs<Key*, Values, Key*, Values, Less, trusted> inputs{
        sorted.keys, sorted.values, sorted.keys, sorted.values, less, {size, sequence_size, true}, splits};
    native::launch_merge(call, inputs, spare.keys, spare.values);
    std::swap(sorted, spare);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

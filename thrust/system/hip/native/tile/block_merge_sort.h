// The stable merge sort of one tile in shared memory. Each thread sorts its own items in registers, and then groups of
// 2, 4, 8 and more threads merge theirs.
#pragma once

#include <thrust/system/hip/native/tile/merge_path.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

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

/// Sorts the keys in a `storage`. With `HasOrigins`, it also records the index that each key had before. `Trusted` is
/// explained at merge_in_block.
template <class Shape, class Key, bool HasOrigins, class Less, bool Trusted>
struct block_merge_sort {
  static constexpr int items_per_thread = Shape::items_per_thread;

  const Less& less;

  struct storage {
    shared_array<Key, Shape::items + 1> keys;
    unsigned short origins[HasOrigins ? Shape::items : 1];
  };

  struct held_item {
    slot<Key> key;
    unsigned short origin = 0;

    __device__ void write(storage& shared, int i) const {
      shared.keys[i] = key.value;
      if constexpr (HasOrigins) shared.origins[i] = origin;
    }
  };

  /// Each thread's number of items. A partial tile gets fewer, so that all threads have work. An odd number avoids bank
  /// conflicts.
  __device__ static int length_for(int tile_size) { return (tile_size + Shape::threads - 1) / Shape::threads | 1; }

  /// Every thread must call it, after a barrier. `heads` is no_segments or segment_heads. It ends with a barrier.
  template <class Heads>
  RAMJET_USES_SHARED void sort(storage& shared, int tile_size, const Heads& heads) const {
    const int length = length_for(tile_size);
    sort_in_thread(shared, tile_size, length, heads);
    for (int threads = 2; threads / 2 * length < tile_size; threads *= 2) {
      sync_mergers(threads <= warp_size);
      merge_halves(shared, tile_size, length, threads, heads);
    }
    __syncthreads();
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
    merge(shared, threads, begin, valid_count(tile_size, begin, half), valid_count(tile_size, begin + half, half), own,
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
    merge(shared, threads, begin, first_size, second_size, own, own < end ? end - own : 0);
  }

  /// A group of `threads` threads merges two adjacent sorted sequences that start at `begin`. This thread produces
  /// outputs [own, own + count).
  RAMJET_USES_SHARED void merge(storage& shared, int threads, int begin, int first_size, int second_size, int own,
                                int count) const {
    Key* const keys = shared.keys.data() + begin;
    held_item items[items_per_thread];
    native::merge_in_block<Shape, Trusted>(keys, first_size, keys + first_size, second_size, own - begin, count,
                                           threads <= warp_size, less,
                                           [&](int step, [[maybe_unused]] int from, const slot<Key>& key) {
                                             items[step].key = key;
                                             if constexpr (HasOrigins)
                                               items[step].origin = shared.origins[begin + from];
                                           });
    write_items(shared, items, own, count);
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

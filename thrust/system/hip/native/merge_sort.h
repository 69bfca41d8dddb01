// The stable sort for any order: each block sorts a tile, and then passes merge neighbouring runs.
#pragma once

#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/sort_buffer.h>

namespace thrust::detail::native {

template <class Key, class Values>
sort_buffer<Key, Values> spare_buffer(gpu_call& call, std::size_t size) {
  if constexpr (is_present_v<Values>) {
    return {call.scratch<Key>(size), call.scratch<value_t<Values>>(size)};
  } else {
    return {call.scratch<Key>(size), absent()};
  }
}

/// The target may be the source. Values stay where they are until the tile's order is known.
template <class Key, class Values, class Less>
struct sort_tiles_job {
  using shape = merge_shape<sizeof(Key)>;
  static constexpr int run = shape::items_per_thread;
  static constexpr bool has_values = is_present_v<Values>;

  sort_buffer<Key, Values> source;
  sort_buffer<Key, Values> target;
  std::size_t size;
  Less less;

  struct storage {
    shared_array<Key, shape::items> keys;
    unsigned short origins[has_values ? shape::items : 1];
  };

  struct held_item {
    slot<Key> key;
    unsigned short origin = 0;

    __device__ void read(storage& shared, int i) {
      key.set(shared.keys[i]);
      if constexpr (has_values) origin = shared.origins[i];
    }

    __device__ void write(storage& shared, int i) const {
      shared.keys[i] = key.value;
      if constexpr (has_values) shared.origins[i] = origin;
    }
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ storage shared;
    const tile_range tile = tile_of<shape>(size, block);
    native::load_tile<shape>(source.keys + tile.first, tile.size, shared.keys.data());
    __syncthreads();
    sort_own_run(shared, tile.size);
    __syncthreads();
    for (int threads = 2; threads / 2 * run < tile.size; threads *= 2) merge_runs(shared, tile.size, threads);
    native::store_tile<shape>(shared.keys.data(), tile.size, target.keys + tile.first);
    if constexpr (has_values) move_values(shared, tile);
  }

  __device__ void sort_own_run(storage& shared, int tile_size) const {
    const int first = thread_index() * run;
    const int last = first + share_of(tile_size, first, run);
    for (int next = first; next < last; ++next) {
      held_item item{slot<Key>(shared.keys[next]), static_cast<unsigned short>(next)};
      int hole = next;
      for (; hole > first && less(item.key.value, shared.keys[hole - 1]); --hole) {
        held_item greater;
        greater.read(shared, hole - 1);
        greater.write(shared, hole);
      }
      item.write(shared, hole);
    }
  }

  /// Each group of `threads` threads merges the two sorted halves of its items.
  __device__ void merge_runs(storage& shared, int tile_size, int threads) const {
    const int half = threads / 2 * run;
    const int begin = native::lesser((thread_index() & -threads) * run, tile_size);
    const int first_size = share_of(tile_size, begin, half);
    const int mine = thread_index() * run;
    Key* const keys = shared.keys.data() + begin;
    held_item items[run];
    native::merge_run<run>(keys, first_size, keys + first_size, share_of(tile_size, begin + half, half), mine - begin,
                           less, [&](int step, int from) { items[step].read(shared, begin + from); });
    __syncthreads();
    RAMJET_UNROLL
    for (int step = 0; step < run; ++step) {
      if (mine + step < tile_size) items[step].write(shared, mine + step);
    }
    __syncthreads();
  }

  __device__ void move_values(const storage& shared, const tile_range& tile) const {
    const warp_rows<run> mine(tile.size);
    slot<value_t<Values>> values[run];
    mine.for_each([&](int row, int i) { values[row].set(source.values[tile.first + shared.origins[i]]); });
    __syncthreads();
    mine.for_each([&](int row, int i) { native::store(target.values + tile.first, i, values[row].value); });
  }
};

template <class Key, class Values, class Less>
RAMJET_HOST_API void merge_sort(gpu_call& call, sort_buffer<Key, Values> items, std::size_t size, const Less& less) {
  using tile_job = sort_tiles_job<Key, Values, Less>;
  const std::size_t tiles = tile_job::shape::tiles_for(size);
  if (tiles == 1) return native::launch(call, 1, tile_job{items, items, size, less});

  sort_buffer<Key, Values> sorted = items;
  sort_buffer<Key, Values> spare = native::spare_buffer<Key, Values>(call, size);
  auto* const splits = call.scratch<std::size_t>(tiles);
  // Start on the side from which the last pass arrives in `items`.
  for (std::size_t run = 1; run < tiles; run *= 2) std::swap(sorted, spare);
  native::launch(call, tiles, tile_job{items, sorted, size, less});
  for (std::size_t run = tile_job::shape::items; run < size; run *= 2) {
    const merge_inputs<Key*, Values, Key*, Values, Less> inputs{
        sorted.keys, sorted.values, sorted.keys, sorted.values, less, {size, run, true}, splits};
    native::launch_merge(call, inputs, spare.keys, spare.values);
    std::swap(sorted, spare);
  }
}

}  // namespace thrust::detail::native

// The split: the kernels that move each tile's items to their buckets in the other array.
//
// A block orders its tile by bucket in shared memory, so that the stores to each bucket are coalesced.
#pragma once

#include <thrust/system/hip/native/sort/digit_order.h>
#include <thrust/system/hip/native/sort/levels.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// What a tile has for one bucket: where its first item goes in the other array, and how many items there are.
struct tile_share {
  unsigned position;
  unsigned count;

  /// For the bucket whose number is the calling thread's.
  __device__ static tile_share of(const split_level& level, const segment& part, const tile_of_segment& tile) {
    if (threadIdx.x >= part.width) return {};
    const unsigned* const counts = level.workspace + threadIdx.x;
    const unsigned chunk = tile.index / level.sizes.tiles_per_chunk;
    const unsigned earlier =
        tile.index == chunk * level.sizes.tiles_per_chunk ? 0 : counts[part.tile_row(tile.index - 1)];
    return {counts[part.chunk_row(chunk)] + earlier, counts[part.tile_row(tile.index)] - earlier};
  }
};

/// A tile of wide rows is shorter, so that the tiles of all running blocks stay in the L2 cache while they are moved.
inline int split_tile_items(const column_set& columns) {
  constexpr std::size_t most = column_split_shape::items;
  return static_cast<int>(native::lesser(most, most * 12 / columns.row_bytes()));
}

/// A stable split of all columns. It orders only moves, whose tags are buckets, and then moves one column at a time.
///
/// A `Splitter` has `storage` and `open` as in count_buckets_job, and what `open` returns has `with_map(visit)`, which
/// calls `visit` with a function from an item to its bucket. The splitter's `items` is the array of those items, which
/// are the keys if `reads_keys` is true.
template <class Splitter>
struct split_columns_job {
  using shape = column_split_shape;

  split_level level;
  column_set columns;
  Splitter splitter;

  struct ordering_storage {
    typename Splitter::storage of_splitter;
    digit_counters<shape> counters;
    unsigned ordered[shape::items];
  };

  struct storage {
    unsigned offsets[max_buckets];  // For each bucket, an item's position in the column minus that in the tile.
    union {
      ordering_storage ordering;
      column_stage<shape> stage;
    };
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    const tile_of_segment tile = level.open_tile(static_cast<unsigned>(block));
    if (tile.size == 0) return;
    const segment part = level.segments[tile.segment];
    const balanced_rows<shape> rows(static_cast<int>(tile.size));
    if (!level.splits(part)) {
      if (level.in_spare()) native::copy_tile<shape::threads>(columns, true, tile.first, rows.size);
      return;
    }
    const tile_route route{tile.first, level.in_spare(), !level.in_spare()};
    typename Splitter::item items[shape::items_per_thread] = {};
    const auto* const source = splitter.items + tile.first;
    rows.load(source, items);
    prefetch_columns(columns, Splitter::reads_keys ? 1 : 0, route, rows.size);
    const tile_share share = tile_share::of(level, part, tile);
    const auto classifier =
        splitter.template open<shape::threads>(shared.ordering.of_splitter, level, tile.segment, part);
    __syncthreads();

    unsigned moves[shape::items_per_thread] = {};
    classifier.with_map([&](const auto& bucket_of) {
      rows.for_each_row(
          [&](int row) { moves[row] = make_move(bucket_of(items[row]), static_cast<unsigned>(rows.index(row))); });
    });
    unsigned* const ordered = shared.ordering.ordered;
    const unsigned start = native::order_by_digit(shared.ordering.counters, ordered, rows, moves,
                                                  [&](int row) { return tag_of(moves[row]); });
    if (thread_index() < max_buckets) shared.offsets[thread_index()] = share.position - start;
    unsigned ordered_moves[shape::items_per_thread] = {};
    rows.load(ordered, ordered_moves);
    native::move_tile(columns, 0, route, rows, ordered_moves, shared.stage,
                      [&](int i, unsigned move) { return shared.offsets[tag_of(move)] + static_cast<unsigned>(i); });
  }
};

template <class Splitter>
inline constexpr int resident_blocks_v<split_columns_job<Splitter>> = sort_tuning.split_blocks_per_processor;

/// A split of numbers that have no values. Equal numbers are alike, so it is stable only for a segment that has both
/// zeros.
template <class Splitter>
struct split_keys_job {
  using Bits = typename Splitter::item;
  using shape = key_split_shape<Bits>;

  split_level level;
  column_set columns;
  Splitter splitter;

  struct storage {
    typename Splitter::storage of_splitter;
    digit_counters<shape> counters;
    Bits ordered[shape::items];
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    const tile_of_segment tile = level.open_tile(static_cast<unsigned>(block));
    if (tile.size == 0) return;
    const segment part = level.segments[tile.segment];
    if (!level.splits(part) && !level.in_spare()) return;
    const balanced_rows<shape> rows(static_cast<int>(tile.size));
    const Bits* const source = splitter.items + tile.first;
    Bits* const target = columns.keys<Bits>(!level.in_spare());
    Bits keys[shape::items_per_thread] = {};
    rows.load(source, keys);
    if (!level.splits(part)) return rows.for_each([&](int row, int i) { (target + tile.first)[i] = keys[row]; });

    prefetch_later_keys(tile);
    const tile_share share = tile_share::of(level, part, tile);
    const auto classifier = splitter.template open<shape::threads>(shared.of_splitter, level, tile.segment, part);
    unsigned start = exclusive_sum_in_block<shape::threads>(share.count);
    unsigned buckets[shape::items_per_thread] = {};
    classifier.with_map(
        [&](const auto& bucket_of) { rows.for_each_row([&](int row) { buckets[row] = bucket_of(keys[row]); }); });
    unsigned* const offsets =
        shared.counters[0];  // For each bucket, a key's position in the column minus that in the tile.
    if (Splitter::has_two_zeros && (part.findings & segment::unlike_equal_keys) != 0) {
      start =
          native::order_by_digit(shared.counters, shared.ordered, rows, keys, [&](int row) { return buckets[row]; });
    } else {
      unsigned* const next = shared.counters[1];
      if (thread_index() < max_buckets) next[thread_index()] = start;
      if (thread_index() < warp_size) next[max_buckets + thread_index()] = 0;
      __syncthreads();
      native::place_by_digit(next, shared.ordered, rows, keys, buckets);
    }
    if (thread_index() < max_buckets) offsets[thread_index()] = share.position - start;
    __syncthreads();
    classifier.with_map([&](const auto& bucket_of) {
      RAMJET_UNROLL_BY(5)
      for (unsigned i = threadIdx.x; i < tile.size; i += shape::threads) {
        const Bits key = shared.ordered[i];
        target[offsets[bucket_of(key)] + i] = key;
      }
    });
  }

  /// Prefetches the keys of a block that will start soon.
  __device__ void prefetch_later_keys(const tile_of_segment& tile) const {
    const unsigned first = tile.first + sort_tuning.prefetch_distance_tiles * unsigned{shape::items};
    if (thread_index() != warp_size || first >= level.size) return;
    prefetch_bytes(splitter.items + first, splitter.items + native::lesser(first + tile.size, level.size));
  }
};

template <class Splitter>
inline constexpr int resident_blocks_v<split_keys_job<Splitter>> = sort_tuning.split_blocks_per_processor;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

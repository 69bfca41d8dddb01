// The distribution sort, which serves both numbers (number_splitter.h) and comparators (sample_sort.h).
//
// It works in levels, and starts with the whole range as one segment. Each level does this to all its segments at once:
//
// 1. A sample of the segment decides where its buckets begin, so that they are about equally long.
// 2. One read of the keys counts each tile's items by bucket, and notices a segment that is already sorted.
// 3. The split moves the items to their buckets, in the other of the two arrays.
// 4. Each bucket that fits in shared memory is sorted by one block, which writes it home. A longer one becomes a
//    segment of the next level. A bucket of equal keys ends there, since it is sorted.
//
// The device keeps the lists, and the host launches as many blocks as they can have. It waits between levels, to learn
// whether any segment is left, so only a blocking call can use this sort. Two levels serve about 2^28 numbers.
#pragma once

#include <thrust/system/hip/native/sort/count_buckets.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Positions are 32-bit numbers, with room to round up to whole tiles.
inline constexpr std::size_t max_distribution_items = (std::size_t{1} << 31) + (std::size_t{1} << 30);

/// Upper bounds of the lengths of a level's lists.
struct level_bounds {
  std::size_t segments;
  std::size_t chunks;
  std::size_t tiles;
  std::size_t buckets;
  std::size_t words;

  level_bounds(const split_sizes& sizes, std::size_t segment_count, std::size_t items)
      : segments(segment_count),
        chunks(items / sizes.tile_items / sizes.tiles_per_chunk + segments),
        tiles(items / sizes.tile_items + segments),
        buckets(native::lesser(items / sizes.mean_bucket_items + 4 * segments, max_buckets * segments)),
        words((chunks + tiles - 2 * segments) * max_buckets + 3 * buckets + items / 64 + 2 * segments) {}
};

inline split_sizes split_sizes_for(std::size_t size, int tile_items, int bucket_capacity, int samples_per_bucket,
                                   int max_samples) {
  split_sizes sizes{};
  sizes.tile_items = static_cast<unsigned>(tile_items);
  sizes.tiles_per_chunk = static_cast<unsigned>(size / sizes.tile_items / tuning.most_blocks + 1);
  sizes.bucket_capacity = static_cast<unsigned>(bucket_capacity);
  sizes.mean_bucket_items = sizes.bucket_capacity * 3 / 5;
  sizes.samples_per_bucket = static_cast<unsigned>(samples_per_bucket);
  sizes.max_samples = static_cast<unsigned>(max_samples);
  return sizes;
}

/// The most segments that any level can have.
inline std::size_t max_segments(const split_sizes& sizes, std::size_t size) { return size / sizes.bucket_capacity + 1; }

/// Allocates the lists, in one block of temporary storage, and returns the first level.
inline split_level first_level(gpu_call& call, const split_sizes& sizes, std::size_t size) {
  const level_bounds bounds(sizes, max_segments(sizes, size), size);
  split_level level{};
  level.sizes = sizes;
  level.size = static_cast<unsigned>(size);
  const auto lay_out = [&](std::uintptr_t next) {
    const auto take = [&](auto*& list, std::size_t count) {
      list = reinterpret_cast<std::remove_reference_t<decltype(list)>>(next);
      next += count * sizeof(*list);
    };
    take(level.tiles, bounds.tiles);
    take(level.buckets, bounds.buckets + max_buckets);
    take(level.segments, bounds.segments);
    take(level.next_segments, bounds.segments);
    take(level.all_totals, split_level::max_depth + 2);
    take(level.segment_of_chunk, bounds.chunks);
    take(level.workspace, bounds.words);
    return next;
  };
  lay_out(reinterpret_cast<std::uintptr_t>(call.scratch<unsigned char>(lay_out(0))));
  return level;
}

/// Sorts the columns, which have their spares. `Method` queues the kernels that depend on the kind of key:
///
///   count(call, level, bounds)     steps 1 and 2, which begin with split_level::open_segment
///   split(call, level, bounds)     step 3
///   sort_tiles(call, list, count)  step 4
///
/// Returns false if segments remain after the last level, as they can under an inconsistent comparator. All items are
/// then at home, and equal ones are in their first order.
template <class Method>
RAMJET_HOST_API bool distribution_sort(gpu_call& call, const split_sizes& sizes, std::size_t size,
                                       const Method& method) {
  split_level level = first_level(call, sizes, size);
  level.report = call.result<level_totals>();
  level_bounds bounds(sizes, 1, size);
  // If the second level is sure to be needed, the first shares its wait and its tile sort.
  const int first_wait = sizes.splits_for(level.size) == 1 ? 0 : 1;
  for (std::size_t buckets = 0;; ++level.depth) {
    level.bucket_count = &level.all_totals[native::larger(level.depth, first_wait)].buckets;
    method.count(call, level, bounds);
    const unsigned shares = bounds.segments <= max_buckets ? (max_buckets - 1) / warp_size + 1 : 1;
    native::launch(call, bounds.segments * shares, place_buckets_job<std::void_t<Method>>{level, shares});
    method.split(call, level, bounds);
    if (level.depth == split_level::max_depth) {
      call.wait();
      return false;
    }
    buckets += bounds.buckets;
    std::swap(level.segments, level.next_segments);
    if (level.depth < first_wait) {
      bounds = level_bounds(sizes, native::lesser<std::size_t>(sizes.width_for(level.size), max_segments(sizes, size)),
                            size);
      continue;
    }
    method.sort_tiles(call, tile_list::of_buckets(level.buckets, level.bucket_count, false), buckets);
    buckets = 0;
    call.wait();
    if (level.report->segments == 0) return true;
    bounds = level_bounds(sizes, level.report->segments, level.report->items);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

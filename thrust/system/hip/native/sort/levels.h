// The bookkeeping of a distribution sort in device memory. distribution_sort.h explains the method and its terms.
#pragma once

#include <thrust/system/hip/native/sort/tile_moves.h>
#include <thrust/system/hip/native/sort/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A part of the columns that is too long for a tile sort, and so is split into `width` buckets.
///
/// Its workspace holds rows of `width` counts: the buckets' sizes, then a row for each chunk, and one for each tile. A
/// tile's row counts its chunk up to and including that tile. A chunk's row counts that chunk, and later says where its
/// items go. After the rows comes the table of a bucket_map.
struct segment {
  unsigned first;
  unsigned size;
  unsigned width;
  unsigned samples;
  unsigned chunks;
  unsigned first_chunk;  // Its place in the level's lists of chunks and tiles.
  unsigned first_tile;
  unsigned first_word;
  unsigned findings;  // What the count kernel saw.

  /// A segment without a descent is finished. Equal keys are unlike if they are the two zeros.
  enum finding : unsigned { descent = 1, unlike_equal_keys = 2 };

  [[nodiscard]] __device__ unsigned chunk_row(unsigned chunk) const { return first_word + (1 + chunk) * width; }
  [[nodiscard]] __device__ unsigned tile_row(unsigned tile) const { return chunk_row(chunks + tile); }
};

inline constexpr unsigned max_cells = 4 * max_buckets;

/// The size of a bucket_map's table.
__host__ __device__ inline unsigned cells_for(unsigned samples) {
  return native::lesser(samples / 4, unsigned{max_cells});
}

/// The sizes that are fixed for a whole sort, and what follows from them for a segment.
struct split_sizes {
  unsigned tile_items;         // The items that one block of a split moves.
  unsigned tiles_per_chunk;    // The tiles that one block counts.
  unsigned bucket_capacity;    // The longest bucket that a tile sort takes.
  unsigned mean_bucket_items;  // What the last split aims for. It leaves room for the error of a sample.
  unsigned samples_per_bucket;
  unsigned max_samples;

  [[nodiscard]] __host__ __device__ unsigned tiles_for(unsigned size) const { return (size - 1) / tile_items + 1; }

  [[nodiscard]] __host__ __device__ unsigned chunks_for(unsigned size) const {
    return (tiles_for(size) - 1) / tiles_per_chunk + 1;
  }

  /// The number of splits that should make a segment's buckets short enough. A last split has 16 samples a bucket.
  [[nodiscard]] __host__ __device__ int splits_for(unsigned size) const {
    const unsigned widest = native::lesser(unsigned{max_buckets}, max_samples / 16);
    int splits = 1;
    for (unsigned buckets = size / (mean_bucket_items + mean_bucket_items / 4); buckets >= widest; buckets /= widest)
      ++splits;
    return splits;
  }

  /// The number of buckets. The splits that remain get about equally many, since fewer give longer runs to store.
  [[nodiscard]] __host__ __device__ unsigned width_for(unsigned size) const {
    const unsigned needed = size / mean_bucket_items + 1;
    const int splits = splits_for(size);
    unsigned width = splits == 1 ? needed : 4;
    for (; splits > 1 && width < max_buckets; width += width / 8 + 1) {
      unsigned left = needed + needed / 4;
      for (int i = 1; i < splits; ++i) left /= width;
      if (left < width) break;
    }
    return native::lesser(native::larger(width, 3U), unsigned{max_buckets});
  }

  /// A segment whose places in the lists are still 0.
  [[nodiscard]] __host__ __device__ segment segment_of(unsigned first, unsigned size) const {
    const unsigned width = width_for(size);
    const unsigned samples =
        native::lesser(native::lesser(size / 16 + 8, samples_per_bucket * width), max_samples) / 4 * 4;
    return {first, size, width, samples, chunks_for(size), 0, 0, 0, 0};
  }

  [[nodiscard]] __host__ __device__ unsigned words_for(const segment& part) const {
    return (1 + part.chunks + tiles_for(part.size)) * part.width + cells_for(part.samples);
  }
};

/// An entry in the list of a level's tiles. It repeats what its block needs to start loading.
struct alignas(16) tile_of_segment {
  unsigned first;
  unsigned size;
  unsigned segment;
  unsigned index;  // In its segment.
};

/// The lengths of one level's lists.
struct level_totals {
  unsigned segments;
  unsigned items;
  unsigned chunks;
  unsigned tiles;
  unsigned words;
  unsigned buckets;  // Of the buckets that await the tile sort after this level.
};

/// What every kernel of one level is given.
struct split_level {
  static constexpr int max_depth = 7;

  split_sizes sizes;
  unsigned size;  // Of the whole sort.
  int depth;
  level_totals* all_totals;  // One for each depth, up to max_depth + 1.
  segment* segments;
  segment* next_segments;
  unsigned* segment_of_chunk;
  tile_of_segment* tiles;
  unsigned* workspace;
  bucket* buckets;
  unsigned* bucket_count;
  level_totals* report;  // In pinned memory. The split copies the next level's totals there.

  /// Each split moves its segments to the other array.
  [[nodiscard]] __host__ __device__ bool in_spare() const { return depth % 2 == 1; }

  [[nodiscard]] __host__ __device__ level_totals& totals() const { return all_totals[depth]; }

  /// The last level splits nothing, and only moves the remaining segments home.
  [[nodiscard]] __device__ bool splits(const segment& part) const {
    return (part.findings & segment::descent) != 0 && depth < max_depth;
  }

  /// Reserves a segment's places in the lists of the level whose totals these are, and writes it to `list`.
  __device__ void add_segment(level_totals& to, segment* list, unsigned first, unsigned items) const {
    segment part = sizes.segment_of(first, items);
    atomicAdd(&to.items, items);
    part.first_chunk = atomicAdd(&to.chunks, part.chunks);
    part.first_tile = atomicAdd(&to.tiles, sizes.tiles_for(items));
    part.first_word = atomicAdd(&to.words, sizes.words_for(part));
    list[atomicAdd(&to.segments, 1U)] = part;
  }

  /// Lists a bucket that this level's split makes, for the tile sort or for the next level.
  __device__ void add_bucket(unsigned first, unsigned items) const {
    if (items > sizes.bucket_capacity) {
      add_segment(all_totals[depth + 1], next_segments, first, items);
    } else if (items > 0) {
      buckets[atomicAdd(bucket_count, 1U)] = {first, items, !in_spare()};
    }
  }

  /// The first step of each level, for a block of at least max_buckets threads. It lists the chunks of segment `index`
  /// and zeroes its buckets' sizes. Returns the segment, whose size is 0 if there is none with that index.
  template <int Threads>
  [[nodiscard]] __device__ segment open_segment(unsigned index) const {
    segment part{};
    if (depth == 0) {
      part = sizes.segment_of(0, size);
      if (thread_index() == 0) {
        segments[0] = part;
        all_totals[0] = {1, size, part.chunks, sizes.tiles_for(size), 0, 0};
      } else if (thread_index() <= max_depth + 1) {
        all_totals[thread_index()] = {};
      }
    } else if (index < totals().segments) {
      part = segments[index];
    }
    for (unsigned i = threadIdx.x; i < part.chunks; i += Threads) segment_of_chunk[part.first_chunk + i] = index;
    if (threadIdx.x < part.width) workspace[part.first_word + threadIdx.x] = 0;
    return part;
  }

  /// The first step of a split. Returns the block's tile, whose size is 0 if there is none with that index.
  [[nodiscard]] __device__ tile_of_segment open_tile(unsigned index) const {
    if (index == 0 && thread_index() == 0) *report = all_totals[depth + 1];
    return index < totals().tiles ? tiles[index] : tile_of_segment{};
  }

  [[nodiscard]] __device__ unsigned* splitter_words(const segment& part) const {
    return workspace + part.tile_row(sizes.tiles_for(part.size));
  }

  /// Makes each segment of each level sample other positions.
  [[nodiscard]] __device__ unsigned seed_for(const segment& part) const {
    return part.first + (static_cast<unsigned>(depth + 1) << 20);
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// The tuning of the sorts that adapt to their keys, for each platform, and the tile shapes that follow from it.
#pragma once

#include <thrust/system/hip/native/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// One platform's tuning. A split is a pass that distributes items into buckets. A tile sort is one block's sort, in
/// shared memory, of a bucket or of a tile of the input.
struct sort_tuning_table {
  /// A split makes at most 2^digit_bits buckets. Every block size below must be at least that.
  int digit_bits;
  /// The block size of a split.
  int split_threads;
  /// For a split of numbers without values.
  int split_key_bytes_per_thread;
  /// For any other split.
  int split_items_per_thread;
  /// The occupancy that `__launch_bounds__` demands of a split. 0 sets no limit.
  int split_blocks_per_processor;
  /// How many tiles ahead of its own a block of a split prefetches.
  unsigned prefetch_distance_tiles;
  /// The block size of the kernels that read a sample of the keys or sum the buckets' counts.
  int sample_threads;
  /// The largest sample from which a split of numbers estimates their distribution.
  int max_samples;
  /// The block size of a tile sort of numbers.
  int number_tile_threads;
  int number_tile_items_per_thread;
  /// A multiple of 4, so that the accesses to the bins are vectorised.
  int number_tile_bins_per_thread;
  int number_tile_blocks_per_processor;
  /// The block size of a tile sort by a comparator, and the shared memory that its keys may take.
  int comparison_tile_threads;
  int comparison_tile_bytes;
  /// At most. The tile must be as long as that of a merge.
  int comparison_tile_items_per_thread;
  /// Up to this many numbers are sorted by sorting tiles, and then searching for each item in the other tiles.
  int max_short_sort_items;
  /// The tile size of that sort is at least this.
  int min_short_tile_items;
  /// Beyond this many keys, a sample of them decides whether it is worth surveying them all.
  int max_items_surveyed_at_once;
  /// Keys without values are sorted by counting if they have at most this many possible values.
  int max_counting_bins;
  /// From this many bytes of keys and values on, a sort by a comparator is a sample sort. Narrow keys have up to 8
  /// bytes.
  int min_narrow_sample_sort_bytes;
  int min_wide_sample_sort_bytes;
};

/// Measured on an H200.
constexpr sort_tuning_table nvidia_sort_tuning() {
  sort_tuning_table row{};
  row.digit_bits = 8;
  row.split_threads = 384;
  row.split_key_bytes_per_thread = 80;
  row.split_items_per_thread = 15;
  row.split_blocks_per_processor = 3;
  row.prefetch_distance_tiles = 128;
  row.sample_threads = 512;
  row.max_samples = 16384;
  row.number_tile_threads = 384;
  row.number_tile_items_per_thread = 15;
  row.number_tile_bins_per_thread = 8;
  row.number_tile_blocks_per_processor = 3;
  row.comparison_tile_threads = 512;
  row.comparison_tile_bytes = 46000;
  row.comparison_tile_items_per_thread = 11;
  row.max_short_sort_items = 92160;
  row.min_short_tile_items = 2048;
  row.max_items_surveyed_at_once = 1 << 22;
  row.max_counting_bins = 8192;
  row.min_narrow_sample_sort_bytes = 1 << 23;
  row.min_wide_sample_sort_bytes = 1 << 21;
  return row;
}

/// Sized for 64 KiB of shared memory in a compute unit. It has not been measured.
constexpr sort_tuning_table amd_sort_tuning() {
  sort_tuning_table row = nvidia_sort_tuning();
  row.split_threads = 256;
  row.split_key_bytes_per_thread = 80;
  row.split_items_per_thread = 15;
  row.split_blocks_per_processor = 0;
  row.sample_threads = 256;
  row.number_tile_threads = 256;
  row.number_tile_items_per_thread = 15;
  row.number_tile_bins_per_thread = 12;
  row.number_tile_blocks_per_processor = 0;
  row.comparison_tile_threads = 256;
  row.comparison_tile_bytes = 31000;
  row.max_samples = 4096;
  row.max_short_sort_items = 61440;
  row.max_counting_bins = 4096;
  return row;
}

/// Everything is small, so that short test inputs take every path, and several levels of splits.
constexpr sort_tuning_table emulator_sort_tuning() {
  sort_tuning_table row{};
  row.digit_bits = 4;
  row.split_threads = 64;
  row.split_key_bytes_per_thread = 40;
  row.split_items_per_thread = 6;
  row.split_blocks_per_processor = 0;
  row.prefetch_distance_tiles = 1;
  row.sample_threads = 64;
  row.max_samples = 512;
  row.number_tile_threads = 64;
  row.number_tile_items_per_thread = 7;
  row.number_tile_bins_per_thread = 4;
  row.number_tile_blocks_per_processor = 0;
  row.comparison_tile_threads = 128;
  row.comparison_tile_bytes = 9000;
  row.comparison_tile_items_per_thread = 7;
  row.max_short_sort_items = 1500;
  row.min_short_tile_items = 128;
  row.max_items_surveyed_at_once = 4096;
  row.max_counting_bins = 256;
  row.min_narrow_sample_sort_bytes = 16000;
  row.min_wide_sample_sort_bytes = 16000;
  return row;
}

constexpr sort_tuning_table emulator_with_ring_sort_tuning() { return emulator_sort_tuning(); }

#ifdef RAMJET_TUNING
inline constexpr sort_tuning_table sort_tuning = RAMJET_PASTE(RAMJET_TUNING, _sort_tuning)();
#elif RAMJET_ON_NVIDIA
inline constexpr sort_tuning_table sort_tuning = nvidia_sort_tuning();
#elif RAMJET_ON_AMD
inline constexpr sort_tuning_table sort_tuning = amd_sort_tuning();
#else
inline constexpr sort_tuning_table sort_tuning = emulator_sort_tuning();
#endif

inline constexpr int max_buckets = 1 << sort_tuning.digit_bits;

template <class Bits>
using key_split_shape =
    tile_shape<sort_tuning.split_threads, sort_tuning.split_key_bytes_per_thread / int{sizeof(Bits)}>;

using column_split_shape = tile_shape<sort_tuning.split_threads, sort_tuning.split_items_per_thread>;

using number_tile_shape = tile_shape<sort_tuning.number_tile_threads, sort_tuning.number_tile_items_per_thread>;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

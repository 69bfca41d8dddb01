// The tuning of the native kernels for each platform, and the tile shapes that follow from it and the item size.
#pragma once

#include <thrust/detail/config.h>

#include <cstddef>
#include <type_traits>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// One platform's tuning. A kernel's items per thread are its `_bytes_per_thread` divided by the item size. A
/// processor is an SM on NVIDIA GPUs and a compute unit on AMD GPUs.
struct tuning_table {
  /// The block size of most kernels.
  int threads;
  /// An odd multiple of 16, so that the vectorised accesses to a blocked tile have no bank conflicts.
  int scan_bytes_per_thread;
  /// The occupancy that `__launch_bounds__` demands of the scan, which limits its registers. 0 sets no limit.
  int scan_blocks_per_processor;
  /// For select, partition and unique.
  int select_bytes_per_thread;
  /// Of keys and values together, for the scan and the reduction by key.
  int by_key_bytes_per_thread;
  /// Of keys, for merges and merge sorts.
  int merge_bytes_per_thread;
  /// Like scan_blocks_per_processor, for a merge of keys of at most 8 bytes without values.
  int merge_blocks_per_processor;
  /// Of keys, for the set operations.
  int set_bytes_per_thread;
  /// Of keys or of values, whichever are wider, for a pass of the radix sort.
  int radix_bytes_per_thread;
  /// Like scan_blocks_per_processor, for a pass of the radix sort.
  int radix_blocks_per_processor;
  /// The largest grid of a kernel whose blocks loop over the input, such as the reduction.
  int most_blocks;
  /// A grid that keeps all processors busy in a reduction. It is at most half of `most_blocks`.
  int enough_reduce_blocks;
  /// The largest grid of a fill. Beyond it, each thread stores several vectors.
  int max_fill_blocks;
  /// A scan uses fewer items per thread if the input then still fits in this many tiles.
  int short_scan_max_tiles;
  /// Up to this many tiles, each block of a merge searches for its own splits, which saves a launch.
  int short_merge_max_tiles;
  /// A batch of binary searches with at least this many needles may build a search_index first.
  int many_needles;
  /// For the segmented reduction and scans.
  int segment_bytes_per_thread;
  /// Sets the grid of the segmented reduction and scans, whose blocks should all be resident at once.
  int segment_blocks_per_processor;
  /// The shared memory of a block of ring_job, or 0 if the platform has no such kernel.
  int ring_shared_bytes;
  /// The warps that share a tile of the ring.
  int ring_parts;
  /// Of all inputs together. An odd multiple of 16, as for the scan.
  int ring_bytes_per_thread;
  /// The same for the algorithms by key, which may be any number.
  int ring_by_key_bytes_per_thread;
  /// Replaces ring_by_key_bytes_per_thread if the keys or the values are not an array. Less time then goes into
  /// loading, so the ring can have fewer and larger tiles.
  int ring_computed_by_key_bytes_per_thread;
  /// The most tiles that a block has claimed and not yet summarised.
  int ring_tiles_in_flight;
  /// An input of at least this many bytes gets ring_job. It must be several tiles.
  int min_ring_bytes;
  /// Whether the compiler combines a thread's loads of consecutive, aligned items into one vectorised load. nvcc does
  /// not, so there a kernel that passes its functor references into the input is faster with a striped arrangement.
  bool compiler_vectorises_loads;
};

/// Measured on an H200.
constexpr tuning_table nvidia_tuning() {
  tuning_table row{};
  row.threads = 256;
  row.scan_bytes_per_thread = 176;
  row.scan_blocks_per_processor = 5;
  row.select_bytes_per_thread = 96;
  row.by_key_bytes_per_thread = 184;
  row.merge_bytes_per_thread = 76;
  row.merge_blocks_per_processor = 6;
  row.set_bytes_per_thread = 108;
  row.radix_bytes_per_thread = 144;
  row.radix_blocks_per_processor = 2;
  row.most_blocks = 4096;
  row.enough_reduce_blocks = 256;
  row.max_fill_blocks = 1 << 20;
  row.short_scan_max_tiles = 32;
  row.short_merge_max_tiles = 1536;
  row.many_needles = 1 << 19;
  row.segment_bytes_per_thread = 112;
  row.segment_blocks_per_processor = 5;
  row.ring_shared_bytes = RAMJET_ON_NVIDIA ? 226 * 1024 : 0;
  row.ring_parts = 8;
  row.ring_bytes_per_thread = 144;
  row.ring_by_key_bytes_per_thread = 208;
  row.ring_computed_by_key_bytes_per_thread = 248;
  row.ring_tiles_in_flight = 3;
  row.min_ring_bytes = 20 << 20;
  row.compiler_vectorises_loads = false;
  return row;
}

/// Sized for 64 KiB of shared memory in a compute unit. It has not been measured.
constexpr tuning_table amd_tuning() {
  tuning_table row{};
  row.threads = 256;
  row.scan_bytes_per_thread = 80;
  row.scan_blocks_per_processor = 0;
  row.select_bytes_per_thread = 48;
  row.by_key_bytes_per_thread = 72;
  row.merge_bytes_per_thread = 44;
  row.set_bytes_per_thread = 44;
  row.radix_bytes_per_thread = 48;
  row.radix_blocks_per_processor = 0;
  row.most_blocks = 4096;
  row.enough_reduce_blocks = 1024;
  row.max_fill_blocks = 1 << 20;
  row.short_scan_max_tiles = 128;
  row.short_merge_max_tiles = 1024;
  row.many_needles = 1 << 19;
  row.segment_bytes_per_thread = 48;
  row.segment_blocks_per_processor = 4;
  row.compiler_vectorises_loads = true;
  return row;
}

/// The tiles are small, so that short test inputs span many of them.
constexpr tuning_table emulator_tuning() {
  tuning_table row{};
  row.threads = 128;
  row.scan_bytes_per_thread = 48;
  row.scan_blocks_per_processor = 0;
  row.select_bytes_per_thread = 32;
  row.by_key_bytes_per_thread = 56;
  row.merge_bytes_per_thread = 28;
  row.set_bytes_per_thread = 28;
  row.radix_bytes_per_thread = 24;
  row.radix_blocks_per_processor = 0;
  row.most_blocks = 6;
  row.enough_reduce_blocks = 3;
  row.max_fill_blocks = 6;
  row.short_scan_max_tiles = 2;
  row.short_merge_max_tiles = 3;
  row.many_needles = 64;
  row.segment_bytes_per_thread = 48;
  row.segment_blocks_per_processor = 2;
  row.compiler_vectorises_loads = true;
  return row;
}

/// The same with a small ring, to run ring_job on the emulator.
constexpr tuning_table emulator_with_ring_tuning() {
  tuning_table row = emulator_tuning();
  row.ring_shared_bytes = 24 * 1024;
  row.ring_parts = 2;
  row.ring_bytes_per_thread = 48;
  row.ring_by_key_bytes_per_thread = 56;
  row.ring_computed_by_key_bytes_per_thread = 72;
  row.ring_tiles_in_flight = 2;
  row.min_ring_bytes = 8192;
  return row;
}

// Defining RAMJET_TUNING as amd, nvidia, emulator or emulator_with_ring selects that table. It must be the same in all
// files of a program.
#ifdef RAMJET_TUNING
inline constexpr tuning_table tuning = RAMJET_PASTE(RAMJET_TUNING, _tuning)();
#elif RAMJET_ON_NVIDIA
inline constexpr tuning_table tuning = nvidia_tuning();
#elif RAMJET_ON_AMD
inline constexpr tuning_table tuning = amd_tuning();
#else
inline constexpr tuning_table tuning = emulator_tuning();
#endif

/// How far ahead of its own tile a block prefetches.
inline constexpr std::size_t prefetch_distance_bytes = std::size_t{1} << 20;

constexpr int clamped(std::size_t value, int low, int high) {
  if (value > static_cast<std::size_t>(high)) return high;
  return static_cast<int>(value) < low ? low : static_cast<int>(value);
}

/// The block size and the tile size of a kernel. `Items` is less than `Threads * ItemsPerThread` only for items so
/// large that shared memory cannot hold one per thread.
template <int Threads, int ItemsPerThread, int Items = Threads* ItemsPerThread>
struct tile_shape {
  static constexpr int threads = Threads;
  static constexpr int warps = Threads / 32;
  static constexpr int items_per_thread = ItemsPerThread;
  static constexpr int items = Items;

  static constexpr std::size_t tiles_for(std::size_t size) { return (size + Items - 1) / Items; }
};

/// Items larger than this get blocks of 64 threads and small tiles.
inline constexpr std::size_t large_item_bytes = 64;

/// The shape of a tile that is held in registers.
template <std::size_t ItemBytes, int ThreadBytes, int MaxItems>
using register_shape =
    tile_shape<(ItemBytes > large_item_bytes ? 64 : tuning.threads), clamped(ThreadBytes / ItemBytes, 1, MaxItems)>;

/// The shape of a tile that is held in shared memory.
template <std::size_t ItemBytes, int ItemsPerThread>
using shared_shape =
    std::conditional_t<(ItemBytes > large_item_bytes), tile_shape<64, 1, clamped(16384 / ItemBytes, 1, 64)>,
                       tile_shape<tuning.threads, ItemsPerThread>>;

/// The number of items that fit in `thread_bytes`, at most `max_items`, rounded down to an odd number. An odd stride
/// between threads avoids bank conflicts in a blocked arrangement.
constexpr int odd_items_per_thread(std::size_t item_bytes, int thread_bytes, int max_items) {
  return (clamped(static_cast<std::size_t>(thread_bytes) / item_bytes, 1, max_items) - 1) | 1;
}

/// A thread's items of a scan: `thread_bytes` in all if they are read in vectors, and otherwise an odd number.
constexpr int scan_rows(std::size_t item_bytes, int thread_bytes) {
  return 16 % item_bytes == 0 ? thread_bytes / static_cast<int>(item_bytes)
                              : odd_items_per_thread(item_bytes, thread_bytes, 31);
}

template <class T>
using scan_shape = shared_shape<sizeof(T), scan_rows(sizeof(T), tuning.scan_bytes_per_thread)>;

template <std::size_t KeyBytes, int ThreadBytes = tuning.merge_bytes_per_thread>
using merge_shape = shared_shape<KeyBytes, odd_items_per_thread(KeyBytes, ThreadBytes, ThreadBytes / 4)>;

template <std::size_t ItemBytes>
using select_shape =
    shared_shape<ItemBytes, clamped(tuning.select_bytes_per_thread / ItemBytes, 1, tuning.select_bytes_per_thread / 4)>;

/// The 2 extra bytes per item are for the list of run ends in write_runs.
template <std::size_t PairBytes>
using by_key_shape = shared_shape<PairBytes, odd_items_per_thread(PairBytes + 2, tuning.by_key_bytes_per_thread, 31)>;

/// If T is vectorisable, a thread's items are an odd number of vectors. A thread has at most 32 items, because it keeps
/// their end-of-segment flags in one word.
template <class T>
using segment_shape =
    shared_shape<sizeof(T),
                 (16 % sizeof(T) == 0 ? odd_items_per_thread(16, tuning.segment_bytes_per_thread, 2 * int{sizeof(T)}) *
                                            16 / int{sizeof(T)}
                                      : odd_items_per_thread(sizeof(T), tuning.segment_bytes_per_thread, 31))>;

/// A block of the radix sort has one thread for each of the 256 values of a digit.
template <std::size_t ItemBytes>
using radix_shape = tile_shape<256, clamped(tuning.radix_bytes_per_thread / ItemBytes, 1,
                                            clamped(tuning.radix_bytes_per_thread / 4, 1, 32))>;

/// The shape of transform, for_each and fill. 16 bytes per thread give the highest bandwidth; items wider than 4 bytes
/// get 32.
template <std::size_t ItemBytes>
using elementwise_shape = register_shape<ItemBytes, (ItemBytes > 4 ? 32 : 16), 16>;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

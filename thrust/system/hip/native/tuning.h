// The shapes of the native kernels' tiles, by platform and item size.
#pragma once

#include <thrust/detail/config.h>

#include <cstddef>
#include <type_traits>

namespace thrust::detail::native {

/// The `_bytes` are what one thread holds.
struct tuning_table {
  int threads;
  int scan_bytes_per_thread;      // an odd number of 16-byte chunks, so that threads' runs begin in different banks
  int scan_blocks_per_processor;  // how many of those tiles a processor holds, which registers must not lower; 0 leaves
                                  // it open
  int select_bytes_per_thread;
  int by_key_bytes_per_thread;
  int merge_bytes_per_thread;
  int radix_bytes_per_thread;
  int radix_blocks_per_processor;  // as scan_blocks_per_processor
  int most_blocks;                 // of a kernel whose blocks each take many tiles
  int max_fill_blocks;             // beyond which a thread of a fill stores several chunks
  int short_scan_max_tiles;        // a scan takes shorter tiles as long as it then has no more than these
  int short_merge_max_tiles;       // up to these, the blocks of a merge find their own inputs, which saves a launch
  int many_needles;                // from these on, a search may build an index first
  int segment_bytes_per_thread;
  int segment_blocks_per_processor;  // of those that sum segments, for each processor
  // Whether a thread's loads of neighbouring, aligned items become one. nvcc keeps them apart, so there a kernel that
  // shows a function the items in place does better with neighbouring threads on neighbouring items.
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
  row.radix_bytes_per_thread = 144;
  row.radix_blocks_per_processor = 2;
  row.most_blocks = 4096;
  row.max_fill_blocks = 1 << 20;
  row.short_scan_max_tiles = 128;
  row.short_merge_max_tiles = 1024;
  row.many_needles = 1 << 19;
  row.segment_bytes_per_thread = 112;
  row.segment_blocks_per_processor = 5;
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
  row.radix_bytes_per_thread = 48;
  row.radix_blocks_per_processor = 0;
  row.most_blocks = 4096;
  row.max_fill_blocks = 1 << 20;
  row.short_scan_max_tiles = 128;
  row.short_merge_max_tiles = 1024;
  row.many_needles = 1 << 19;
  row.segment_bytes_per_thread = 48;
  row.segment_blocks_per_processor = 4;
  row.compiler_vectorises_loads = true;
  return row;
}

/// The tiles are small, so that short ranges have many.
constexpr tuning_table emulator_tuning() {
  tuning_table row{};
  row.threads = 128;
  row.scan_bytes_per_thread = 48;
  row.scan_blocks_per_processor = 0;
  row.select_bytes_per_thread = 32;
  row.by_key_bytes_per_thread = 56;
  row.merge_bytes_per_thread = 28;
  row.radix_bytes_per_thread = 24;
  row.radix_blocks_per_processor = 0;
  row.most_blocks = 6;
  row.max_fill_blocks = 6;
  row.short_scan_max_tiles = 2;
  row.short_merge_max_tiles = 3;
  row.many_needles = 64;
  row.segment_bytes_per_thread = 48;
  row.segment_blocks_per_processor = 2;
  row.compiler_vectorises_loads = true;
  return row;
}

// RAMJET_TUNING picks another platform's row: amd, nvidia or emulator. It must be the same in all files of a program.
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

/// `Items` falls short of a full tile only where items are so large that shared memory holds fewer.
template <int Threads, int ItemsPerThread, int Items = Threads* ItemsPerThread>
struct tile_shape {
  static constexpr int threads = Threads;
  static constexpr int warps = Threads / 32;
  static constexpr int items_per_thread = ItemsPerThread;
  static constexpr int items = Items;

  static constexpr std::size_t tiles_for(std::size_t size) { return (size + Items - 1) / Items; }
};

inline constexpr std::size_t large_item_bytes = 64;

/// For a tile in registers.
template <std::size_t ItemBytes, int ThreadBytes, int MaxItems>
using register_shape =
    tile_shape<(ItemBytes > large_item_bytes ? 64 : tuning.threads), clamped(ThreadBytes / ItemBytes, 1, MaxItems)>;

/// For a tile in shared memory, where each thread takes a run of consecutive items.
template <std::size_t ItemBytes, int ItemsPerThread>
using shared_shape =
    std::conditional_t<(ItemBytes > large_item_bytes), tile_shape<64, 1, clamped(16384 / ItemBytes, 1, 64)>,
                       tile_shape<tuning.threads, ItemsPerThread>>;

/// The most items that fit, made odd to spread the runs over the banks.
constexpr int odd_items_per_thread(std::size_t item_bytes, int thread_bytes, int max_items) {
  return (clamped(static_cast<std::size_t>(thread_bytes) / item_bytes, 1, max_items) - 1) | 1;
}

template <class T>
using scan_shape =
    shared_shape<sizeof(T), (16 % sizeof(T) == 0 ? tuning.scan_bytes_per_thread / int{sizeof(T)}
                                                 : odd_items_per_thread(sizeof(T), tuning.scan_bytes_per_thread, 31))>;

template <std::size_t KeyBytes>
using merge_shape = shared_shape<KeyBytes, odd_items_per_thread(KeyBytes, tuning.merge_bytes_per_thread,
                                                                tuning.merge_bytes_per_thread / 4)>;

template <std::size_t ItemBytes>
using select_shape =
    shared_shape<ItemBytes, clamped(tuning.select_bytes_per_thread / ItemBytes, 1, tuning.select_bytes_per_thread / 4)>;

template <std::size_t PairBytes>
using by_key_shape = shared_shape<PairBytes, odd_items_per_thread(PairBytes + 2, tuning.by_key_bytes_per_thread, 31)>;

/// A run is an odd number of chunks where items fill those, and has a bit of a word for each item.
template <class T>
using segment_shape =
    shared_shape<sizeof(T),
                 (16 % sizeof(T) == 0 ? odd_items_per_thread(16, tuning.segment_bytes_per_thread, 2 * int{sizeof(T)}) *
                                            16 / int{sizeof(T)}
                                      : odd_items_per_thread(sizeof(T), tuning.segment_bytes_per_thread, 31))>;

/// One thread for each value of a digit.
template <std::size_t ItemBytes>
using radix_shape = tile_shape<256, clamped(tuning.radix_bytes_per_thread / ItemBytes, 1,
                                            clamped(tuning.radix_bytes_per_thread / 4, 1, 32))>;

/// For kernels that only stream: 16 bytes a thread keep the memory busiest.
template <std::size_t ItemBytes>
using elementwise_shape = register_shape<ItemBytes, (ItemBytes > 4 ? 32 : 16), 16>;

}  // namespace thrust::detail::native

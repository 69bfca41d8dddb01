// Sorts a tile's moves as numbers, when they are about evenly spread. They are counted into about as many bins as there
// are items, which leaves each move near its place. Sorting networks on overlapping windows then finish the order.
#pragma once

#include <thrust/system/hip/native/sort/tile_moves.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A thread sorts this many neighbouring moves at a time, in registers.
inline constexpr int moves_per_window = 16;

/// A tile's moves in shared memory. Four unused words follow every 32, so that neither a warp's consecutive words nor
/// the vectors of its consecutive windows have bank conflicts.
template <int Count>
struct padded_moves {
  static constexpr int capacity = (Count / 32 + 2) * 32;

  static constexpr int row_stride = 36;

  alignas(16) unsigned words[capacity / 32 * row_stride];

  __device__ unsigned& operator[](unsigned index) { return words[index + index / 32 * (row_stride - 32)]; }
  __device__ unsigned& operator[](int index) { return (*this)[static_cast<unsigned>(index)]; }
};

/// One stage of Batcher's odd-even merge sort, which merges each pair of sorted sequences of `Length` in a window.
template <int Length>
__device__ THRUST_FORCEINLINE void merge_sequences(unsigned (&window)[moves_per_window]) {
  RAMJET_UNROLL
  for (int distance = Length; distance > 0; distance /= 2) {
    RAMJET_UNROLL
    for (int i = 0; i < moves_per_window; ++i) {
      const int place = i % (2 * Length);
      const bool is_lower =
          distance == Length ? place < Length : (place & distance) != 0 && place + distance < 2 * Length;
      if (!is_lower) continue;
      const unsigned lower = native::lesser(window[i], window[i + distance]);
      window[i + distance] = native::larger(window[i], window[i + distance]);
      window[i] = lower;
    }
  }
}

/// Sorts `size` moves if each is out of order only with those of its bin, and no bin has more than `longest`. This is
/// an odd-even transposition sort of half windows. It stops early once the moves are in order by their bits in `mask`.
/// `last_disorder` must be 0. Every thread must call it, and it ends with a barrier.
template <int Count>
__device__ THRUST_FORCEINLINE void sort_windows(padded_moves<Count>& moves, int size, int longest, unsigned mask,
                                                unsigned (&last_disorder)[2]) {
  constexpr int half = moves_per_window / 2;
  using vector = item_vector<unsigned>;
  RAMJET_UNROLL_BY(1)
  for (int round = 0; (round - 1) * half + 1 < longest; ++round) {
    const int first = thread_index() * moves_per_window + round % 2 * half;
    if (first < size) {
      unsigned window[moves_per_window];
      RAMJET_UNROLL
      for (int i = 0; i < moves_per_window; i += vector::size) {
        const vector loaded = reinterpret_cast<vector&>(moves[first + i]);
        RAMJET_UNROLL
        for (int k = 0; k < vector::size; ++k) window[i + k] = loaded.item[k];
      }
      if (round == 0) {
        merge_sequences<1>(window);
        merge_sequences<2>(window);
        merge_sequences<4>(window);
      }
      if (longest > half + 1 && (window[half - 1] & mask) > (window[half] & mask))
        atomicMax(last_disorder + round % 2, static_cast<unsigned>(round));
      merge_sequences<half>(window);
      RAMJET_UNROLL
      for (int i = 0; i < moves_per_window; i += vector::size) {
        reinterpret_cast<vector&>(moves[first + i]) = {{window[i], window[i + 1], window[i + 2], window[i + 3]}};
      }
    }
    __syncthreads();
    if (static_cast<int>(last_disorder[round % 2]) < round) return;
  }
}

/// The counts of a block's bins in shared memory, `BinsPerThread` consecutive ones for each thread.
template <class Shape, int BinsPerThread>
struct bin_counts {
  static_assert(Shape::items_per_thread <= moves_per_window, "each thread sorts one window");
  static constexpr unsigned bins = BinsPerThread * Shape::threads;
  /// A round of windows is needed for every 8 moves of the longest bin. Beyond this, radix passes are quicker.
  static constexpr unsigned max_bin_size = Shape::items / 32;

  struct alignas(16) group {
    unsigned counts[BinsPerThread];
  };

  group groups[Shape::threads];
  unsigned of_no_item[warp_size];  // They follow the bins, and let a lane without an item do as the others do.
  unsigned longest;
  unsigned last_disorder[2];

  /// Every thread must call it, and a barrier must follow.
  __device__ void clear() {
    groups[thread_index()] = {};
    if (thread_index() < warp_size) of_no_item[thread_index()] = 0;
    if (thread_index() == 0) longest = last_disorder[0] = last_disorder[1] = 0;
  }

  /// Writes the block's moves to `sorted` in the order of their bits in `mask`, which `bin_of` must keep. Returns false
  /// instead if a bin is too long. Every thread must call it, and it ends with a barrier.
  template <class BinOf>
  RAMJET_USES_SHARED bool sort(const balanced_rows<Shape>& rows, const unsigned (&moves)[Shape::items_per_thread],
                               const BinOf& bin_of, unsigned mask, padded_moves<Shape::items>& sorted) {
    auto* const counts = reinterpret_cast<unsigned*>(this);
    unsigned own_bins[Shape::items_per_thread] = {};
    rows.for_each_row([&](int row) {
      const unsigned bin = bin_of(moves[row]);
      own_bins[row] = row < rows.count ? bin : bins + static_cast<unsigned>(lane_index());
      atomicAdd(counts + own_bins[row], 1U);
    });
    if (thread_index() < moves_per_window) sorted[rows.size + thread_index()] = ~0U;
    __syncthreads();
    const unsigned longest_bin = scan_counts();
    if (longest_bin > max_bin_size) return false;
    rows.for_each_in_two_steps([&](int row) { return atomicAdd(counts + own_bins[row], 1U); },
                               [&](int row, int /*i*/, unsigned position) { sorted[position] = moves[row]; });
    __syncthreads();
    native::sort_windows(sorted, rows.size, static_cast<int>(longest_bin), mask, last_disorder);
    return true;
  }

  /// Replaces each count with the position of its bin, and returns the greatest count.
  RAMJET_USES_SHARED unsigned scan_counts() {
    group own = groups[thread_index()];
    unsigned sum = 0;
    unsigned own_longest = 0;
    RAMJET_UNROLL
    for (const unsigned count : own.counts) {
      sum += count;
      own_longest = native::larger(own_longest, count);
    }
    own_longest = native::reduce_in_warp(slot<unsigned>(own_longest), warp_size, maximum<unsigned>()).value;
    if (lane_index() == 0) atomicMax(&longest, own_longest);
    sum = exclusive_sum_in_block<Shape::threads>(sum);
    const unsigned block_longest = longest;
    RAMJET_UNROLL
    for (unsigned& count : own.counts) {
      sum += count;
      count = sum - count;
    }
    groups[thread_index()] = own;
    __syncthreads();
    return block_longest;
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// Finds where each tile of a merge begins in its inputs, under an order that may contradict itself.
#pragma once

#include <thrust/system/hip/native/fill.h>

namespace thrust::detail::native {

/// Each tile's split comes from a search of its own. Under a strict weak order, a split lies between the one before it
/// and a tile further on. Among NaNs it may not, and two tiles would then share some items and skip others. Each block
/// therefore checks its own splits. The one that finishes last checks the blocks' edges, and moves each split that is
/// out of line.
///
/// `Merges` has `find_split(tile, by_warp)`, which writes `splits[tile]`, and `begins_merge(tile)`.
template <class Merges>
struct find_splits_job {
  using shape = tile_shape<tuning.threads, 1>;
  static constexpr state_word tile_items = Merges::shape::items;

  Merges merges;
  std::size_t tiles;
  state_word* splits;  // followed by two words that were 0 before the first launch
  bool by_warp;        // whether a warp searches for each split, and not a thread
  std::size_t blocks;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    state_word* const finished_blocks = splits + tiles;
    state_word* const any_crossed = finished_blocks + 1;
    const std::size_t per_block = by_warp ? shape::warps : shape::threads;
    const std::size_t tile = block * per_block + static_cast<std::size_t>(by_warp ? warp_index() : thread_index());
    if (tile < tiles) merges.find_split(tile, by_warp);
    __threadfence();  // The last block must see every block's splits.
    __syncthreads();
    const bool crossed_here = tile < tiles && tile != block * per_block && is_crossed(tile);
    bool is_last = false;
    if (count_votes<shape::warps>(crossed_here) > 0 && thread_index() == 0) {
      store_relaxed(any_crossed, state_word{1});
      __threadfence();
    }
    if (thread_index() == 0) is_last = (atomicAdd(finished_blocks, state_word{1}) + 1) % blocks == 0;
    if (count_votes<shape::warps>(is_last) == 0) return;

    __threadfence();
    bool crossed = load_relaxed(any_crossed) != 0;
    for (std::size_t i = (threadIdx.x + 1) * per_block; i < tiles; i += shape::threads * per_block)
      crossed |= is_crossed(i);
    if (count_votes<shape::warps>(crossed) > 0 && thread_index() == 0) {
      uncross();
      store_relaxed(any_crossed, state_word{0});
    }
  }

  [[nodiscard]] __device__ bool is_crossed(std::size_t tile) const {
    return load_relaxed(splits + tile) - load_relaxed(splits + tile - 1) > tile_items && !merges.begins_merge(tile);
  }

  __device__ void uncross() const {
    state_word before = 0;
    for (std::size_t i = 0; i < tiles; ++i) {
      const state_word found = load_relaxed(splits + i);
      before = merges.begins_merge(i) ? found : native::lesser(native::larger(found, before), before + tile_items);
      store_relaxed(splits + i, before);
    }
  }
};

template <class Merges>
RAMJET_HOST_API void find_splits(gpu_call& call, const Merges& merges, std::size_t tiles, state_word* splits) {
  using job = find_splits_job<Merges>;
  const bool by_warp = tiles <= static_cast<std::size_t>(tuning.short_merge_max_tiles);
  const std::size_t blocks = (tiles - 1) / (by_warp ? job::shape::warps : job::shape::threads) + 1;
  native::launch(call, blocks, job{merges, tiles, splits, by_warp, blocks});
}

}  // namespace thrust::detail::native

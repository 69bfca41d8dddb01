// Finds the split of each tile of a merge, when the comparator is not known to be a strict weak order.
#pragma once

#include <thrust/system/hip/native/fill.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Each split comes from an independent search. Under a strict weak order, a split exceeds the previous one by between
/// 0 and a tile's size. Among NaNs it may not: the splits are then "crossed", and the merge would repeat some items and
/// skip others. Each block therefore checks its own splits. The last block to finish checks those at the block
/// boundaries, and if any were crossed, clamps all splits in order.
///
/// `Merges` must have `find_split(tile, by_warp)`, which writes `splits[tile]`, `begins_merge(tile)`, and
/// `max_split_step`, the size of a tile in the unit of the splits.
template <class Merges>
struct find_splits_job {
  using shape = tile_shape<tuning.threads, 1>;
  static constexpr state_word max_step = Merges::max_split_step;

  Merges merges;
  std::size_t tiles;
  state_word* splits;  // One for each tile, and then two words that are 0 before the first launch.
  bool by_warp;        // Whether each search is made by a warp and not by one thread.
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
    return load_relaxed(splits + tile) - load_relaxed(splits + tile - 1) > max_step && !merges.begins_merge(tile);
  }

  __device__ void uncross() const {
    state_word before = 0;
    for (std::size_t i = 0; i < tiles; ++i) {
      const state_word found = load_relaxed(splits + i);
      before = merges.begins_merge(i) ? found : native::lesser(native::larger(found, before), before + max_step);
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
THRUST_NS_POSTFIX

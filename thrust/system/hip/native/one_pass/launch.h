// The skeleton of the one-pass kernels: the scans, the algorithms by key, the compactions and unique.
//
// Each is a `Work` that says what one warp does with its part of a tile, before and after it knows the sum of all
// earlier parts. Two kernels run any Work. In tile_job, a block takes one tile through those steps. In ring_job, which
// is for long inputs on GPUs with bulk copies, a lasting block has warps for each step and a ring of tiles.
//
// A Work has these members, where `Shape` is a part_shape:
//
//   sum_type, join()                        the summary of some items, and the associative operator on summaries
//   short_sum_type, widen(sum)              a summary of at most a few million items, and its conversion
//   shape, ring_rows                        the tiles of tile_job, and the items of each lane in ring_job
//   item_bytes, resident_blocks             the input's bytes for each item, and tile_job's launch bound
//   reads_unstaged_input                    whether `summarise` also reads global memory
//   storage<Shape>                          a part's inputs in shared memory
//   lane_state                              what a lane keeps from `summarise` for `finish`
//   workspace<Shape>                        shared memory for `finish` alone
//   for_each_input(storage, part, visit)    calls `visit` with each part_input
//   prefetch(first, last)                   prefetches those items of all inputs
//   summarise(storage, part, state)         returns the part's short sum in lane 0
//   finish(storage, workspace, part, state, before)  writes the output; `before` has no value in the first part
//
// No part is finished until all earlier ones have been summarised, so an output may overwrite its input.
#pragma once

#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/one_pass/ring.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Work>
struct tile_job {
  using shape = typename Work::shape;
  using part = part_shape<shape>;
  using Sum = typename Work::sum_type;
  static constexpr int parts = (shape::items - 1) / part::items + 1;

  Work work;
  part_tiling layout;
  tile_prefixes<Sum> prefixes;

  struct storage {
    typename Work::template storage<part> inputs[parts];
    typename Work::template workspace<part> workspaces[parts];
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    native::prefetch_later_tile<shape, Work::item_bytes>(
        block, layout.tiles.size, [&](std::size_t first, std::size_t last) { work.prefetch(first, last); });
    const tile_range tile = layout.tiles[prefixes.claim_tile()];
    const warp_part own = layout.part_of(tile, warp_index());
    const int index = own.size > 0 ? warp_index() : 0;
    typename Work::lane_state state{};
    slot<Sum> sum;
    if (own.size > 0) {
      work.for_each_input(shared.inputs[index], own,
                          [](const auto& input) { native::start_loading_part<part>(input); });
      finish_loading_part();
      sum = Work::widen(work.summarise(shared.inputs[index], own, state));
    }
    const slot<Sum> before =
        prefixes.template before_warp<shape::warps>(tile.index, sum, layout.parts_in(tile), work.join());
    if (own.size > 0) work.finish(shared.inputs[index], shared.workspaces[index], own, state, before);
  }
};

template <class Work>
inline constexpr int resident_blocks_v<tile_job<Work>> = Work::resident_blocks;

/// Queues a Work on `size` items. tile_job gets `rows` items for each lane, at most as many as its shape has.
/// `tiling_for(tile_items)` divides the input into tiles.
template <class Work, class TilingFor>
RAMJET_HOST_API void launch_one_pass(gpu_call& call, const Work& work, std::size_t size, int rows,
                                     const TilingFor& tiling_for) {
  using Sum = typename Work::sum_type;
  using shape = typename Work::shape;
  constexpr int shortest_tile =
      has_ring_v<Work> && ring_shape<Work>::items < shape::items ? ring_shape<Work>::items : shape::items;
  const std::size_t max_tiles = std::max<std::size_t>(size / shortest_tile, tuning.short_scan_max_tiles) + 2;
  if constexpr (has_ring_v<Work>) {
    const int blocks = size * Work::item_bytes >= tuning.min_ring_bytes ? native::ring_blocks<Work>() : 0;
    if (blocks > 0) {
      const tiling tiles = tiling_for(int{ring_shape<Work>::items});
      const kernel_state state =
          native::make_kernel_state(call, kernel_state::words_for<typename Work::short_sum_type>(tiles.count()),
                                    tile_prefixes<Sum>::words_for(max_tiles));
      const tile_totals<Work> totals(state, tiles.count(), static_cast<std::size_t>(blocks));
      return native::launch(call, static_cast<std::size_t>(blocks),
                            ring_job<Work>{work, {tiles, Work::ring_rows}, totals});
    }
  }
  const tiling tiles = tiling_for(std::min(int{shape::items}, shape::threads * rows));
  native::launch(call, tiles.count(),
                 tile_job<Work>{work, {tiles, rows}, make_tile_prefixes<Sum>(call, tiles.count(), max_tiles)});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

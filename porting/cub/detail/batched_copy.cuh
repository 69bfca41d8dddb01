// The kernel behind DeviceCopy and DeviceMemcpy, which shares the items of many ranges equally among the blocks.
#pragma once

#include <thrust/system/hip/native/segment_path.h>

#include <cstdint>

#include "packed_segments.cuh"

CUB_NS_PREFIX
namespace cub::detail {

/// `Copy` has `items_in(range)`, and `operator()(range, item)`, which copies one item. Only the GPU knows how many
/// items there are, so the grid has a fixed size, and each block takes a contiguous share.
template <class Copy>
struct batched_copy_job {
  using shape = native::tile_shape<native::tuning.threads, 1>;

  packed_segments ranges;
  std::size_t blocks;
  Copy copy;

  __device__ void operator()(std::size_t block) const {
    const std::size_t share = (ranges.items() / (blocks * shape::threads) + 1) * shape::threads;
    const std::size_t last = native::lesser((block + 1) * share, ranges.items());
    std::size_t range = 0;
    for (std::size_t index = block * share + threadIdx.x; index < last; index += shape::threads) {
      range = ranges.segment_of(index, range);
      copy(range, index - ranges(range));
    }
  }
};

template <class Copy>
struct measure_copy {
  Copy copy;

  __device__ segment_totals operator()(std::size_t range) const { return {copy.items_in(range), 0}; }
};

/// `Copy` is a template of three iterators, over the ranges' sources, targets and sizes.
template <template <class, class, class> class Copy, class Sources, class Targets, class Sizes>
RAMJET_HOST_API hipError_t copy_batch(void* scratch, std::size_t& bytes, Sources sources, Targets targets, Sizes sizes,
                                      std::int64_t ranges, hipStream_t stream) {
  using Each = Copy<unwrapped_t<Sources>, unwrapped_t<Targets>, unwrapped_t<Sizes>>;
  const Each copy{core::unwrap_input(sources), core::unwrap_input(targets), core::unwrap_input(sizes)};
  return detail::run_two_phase(scratch, bytes, ranges, stream, [&](gpu_call& call, std::size_t count) {
    if (count == 0) return;
    const std::size_t blocks = native::blocks_for_segments();
    native::launch(call, blocks,
                   batched_copy_job<Each>{detail::pack(call, count, measure_copy<Each>{copy}), blocks, copy});
  });
}

}  // namespace cub::detail
CUB_NS_POSTFIX

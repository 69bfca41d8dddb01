// Load balancing for the segmented reduction and scans, by merge path.
//
// The path is the merge of the item indices with the segment ends, so it has one step for each item and one for each
// segment. Every block gets an equal interval of it. The offsets are read only on the GPU, so the size of the grid
// cannot depend on them.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/system/hip/native/launch.h>
#include <thrust/system/hip/native/tile/split_search.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The number of blocks that are resident at once on the current GPU.
inline std::size_t blocks_for_segments() {
  int device = 0;
  int processors = 0;
  check(hipGetDevice(&device), "asking for the present device");
  check(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device), "asking for its size");
  return static_cast<std::size_t>(processors) * tuning.segment_blocks_per_processor;
}

/// A point on the path. All segments before `segment` and all items before `item` lie before it.
struct path_point {
  std::size_t segment;
  std::size_t item;
};

/// One block's part of the path.
struct path_interval {
  path_point from;
  path_point to;
  std::size_t head_block;  // The block that has the first item of segment `from.segment`.
};

struct is_before_end {
  template <class Offset>
  __device__ bool operator()(std::size_t item, const Offset& end) const {
    return item < static_cast<std::size_t>(end);
  }
};

/// Divides the path among `blocks` blocks. Even if the offsets are not sorted, an interval contains only items between
/// the first offset and the last.
template <class Offsets>
struct segment_path {
  segment_list<Offsets> segments;
  std::size_t blocks;
  std::size_t min_steps_per_block;

  /// Returns the interval of block `block`. Every thread of the block must call it.
  [[nodiscard]] RAMJET_USES_SHARED path_interval interval_of(std::size_t block) const {
    __shared__ path_interval found;
    if (warp_index() < 2) {
      const std::size_t first = segments.begin(0);
      const std::size_t last = segments.begin(segments.count);
      const std::size_t items = native::is_below<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(last))
                                    ? native::saturating_difference(last, first)
                                    : 0;
      const std::size_t steps = items + segments.count;
      const std::size_t share =
          native::is_below(blocks * min_steps_per_block, steps) ? (steps - 1) / blocks + 1 : min_steps_per_block;
      const path_point point =
          point_at(native::lesser((block + static_cast<std::size_t>(warp_index())) * share, steps), first, items);
      if (thread_index() == warp_size) found.to = point;
      if (thread_index() == 0) {
        const std::size_t head = segments.begin(point.segment);
        found.from = point;
        found.head_block =
            native::is_below(head, point.item) ? native::lesser((head - first + point.segment) / share, block) : block;
      }
    }
    __syncthreads();
    path_interval own = found;
    own.to.item = native::larger(own.to.item, own.from.item);
    return own;
  }

 private:
  /// The point after `step` steps. If the last item of a segment lies before it, so does the segment's end, so that a
  /// segment always ends in the block that has its last item.
  [[nodiscard]] __device__ path_point point_at(std::size_t step, std::size_t first, std::size_t items) const {
    const std::size_t ended =
        native::merge_path_search<warp_search>(native::iterator_at(segments.offsets, 1), segments.count,
                                               counting_iterator<std::size_t>(first), items, step, is_before_end());
    const std::size_t item = first + step - ended;
    const bool is_used_up = ended < segments.count && segments.begin(ended) < item && segments.end(ended) == item;
    return {is_used_up ? ended + 1 : ended, item};
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

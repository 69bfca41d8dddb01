// Lays segments end to end, so that the load-balanced kernels can work on them.
//
// CUB gives each segment its own begin and end, so segments may be in any order, with gaps between them. Only the GPU
// may read those offsets. A scan of the lengths gives each item a *packed index*, which counts only the items of
// segments, and a binary search maps that index back to the item.
#pragma once

#include <thrust/detail/primitive/segments.h>
#include <thrust/system/primitives/scan.h>

#include <cstdint>

#include "device_call.cuh"

CUB_NS_PREFIX
namespace cub::detail {

/// The items in some consecutive segments, and how many of those segments do not end where the next begins.
struct segment_totals {
  std::size_t items;
  std::size_t gaps;

  THRUST_HOST_DEVICE segment_totals operator+(const segment_totals& later) const {
    return {items + later.items, gaps + later.gaps};
  }
};

struct packed_segments {
  const segment_totals* totals_before;  // One for each segment, and one for the end.
  std::size_t count;
  std::size_t max_items;  // Items beyond this are left out, so that bad offsets cannot overrun temporary storage.

  /// The packed index at which a segment begins.
  THRUST_HOST_DEVICE std::size_t operator()(std::size_t segment) const {
    const std::size_t items = totals_before[segment].items;
    return items < max_items ? items : max_items;
  }

  [[nodiscard]] __device__ std::size_t items() const { return (*this)(count); }
  [[nodiscard]] __device__ bool has_gaps() const { return totals_before[count].gaps > 0; }

  /// The segment that holds a packed index, which must not lie in a segment before `from`.
  [[nodiscard]] __device__ std::size_t segment_of(std::size_t index, std::size_t from = 0) const {
    const auto ends_later = [&](std::size_t segment) { return totals_before[segment + 1].items > index; };
    return ends_later(from) ? from : core::segment_list<const int*>::first_where(from + 1, count, ends_later);
  }
};

template <class Measure>
struct totals_of_segment {
  Measure measure;
  std::size_t count;

  __device__ segment_totals operator()(std::size_t segment) const {
    return segment < count ? measure(segment) : segment_totals{0, 0};
  }
};

/// Queues the scan. `measure(segment)` gives the totals of one segment.
template <class Measure>
RAMJET_HOST_API packed_segments pack(gpu_call& call, std::size_t count, const Measure& measure,
                                     std::size_t max_items = SIZE_MAX) {
  auto* const totals = call.scratch<segment_totals>(count + 1);
  const auto each = detail::computed_items<segment_totals>(totals_of_segment<Measure>{measure, count});
  run_on_gpu(primitive::scan<true>(), call, native::provider(), each, core::advanced(each, count + 1), totals,
             core::from_value<segment_totals>({0, 0}), core::operator_returning<segment_totals>(Sum()));
  return {totals, count, max_items};
}

/// Measures segments by their offsets. One that ends before it begins is empty.
template <class Begins, class Ends>
struct measure_by_offsets {
  Begins begins;
  Ends ends;
  std::size_t count;

  __device__ segment_totals operator()(std::size_t segment) const {
    const auto begin = native::load<std::int64_t>(begins, segment);
    const auto end = native::larger(native::load<std::int64_t>(ends, segment), begin);
    const bool has_gap = segment + 1 < count && native::load<std::int64_t>(begins, segment + 1) != end;
    return {static_cast<std::size_t>(end - begin), has_gap ? 1U : 0U};
  }
};

/// Packed segments of one range.
template <class Begins>
struct packed_range {
  packed_segments segments;
  Begins begins;

  /// Where the item with this packed index lies in the range. Without gaps, that needs no search.
  [[nodiscard]] __device__ std::int64_t position_of(std::size_t index) const {
    const std::size_t segment = segments.has_gaps() ? segments.segment_of(index) : 0;
    return native::load<std::int64_t>(begins, segment) + static_cast<std::int64_t>(index - segments(segment));
  }

  /// The offsets of the segments among the packed indices.
  [[nodiscard]] auto offsets() const { return detail::computed_items<std::size_t>(segments); }
};

template <class Begins, class Ends>
RAMJET_HOST_API packed_range<unwrapped_t<Begins>> pack_range(gpu_call& call, std::size_t count, Begins begins,
                                                             Ends ends, std::size_t max_items = SIZE_MAX) {
  const measure_by_offsets<unwrapped_t<Begins>, unwrapped_t<Ends>> measure{core::unwrap_input(begins),
                                                                           core::unwrap_input(ends), count};
  return {detail::pack(call, count, measure, max_items), measure.begins};
}

}  // namespace cub::detail
CUB_NS_POSTFIX

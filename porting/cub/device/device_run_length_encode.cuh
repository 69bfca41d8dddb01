// cub::DeviceRunLengthEncode. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/iterator/constant_iterator.h>

#include <cstdint>

#include "device_reduce.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

// NonTrivialRuns is a reduce_by_key over the items' indices. Its segments are chosen so that each ends where a run of
// two or more items ends, and so contains exactly one such run. Only the last segment may contain none.

/// The sum of that reduction: where the items end, and how many of them belong to a non-trivial run.
struct run_part {
  std::int64_t end;
  std::int64_t length;

  THRUST_HOST_DEVICE run_part operator+(const run_part& later) const { return {later.end, length + later.length}; }
};

/// Serves the reduction both as the source of its values and as its comparison of keys.
template <class Input>
struct non_trivial_runs {
  Input input;
  std::int64_t size;

  [[nodiscard]] __device__ bool repeats(std::int64_t index) const {
    return index > 0 && index < size && native::at(input, index - 1) == native::at(input, index);
  }

  __device__ run_part operator()(std::int64_t index) const {
    return {index + 1, repeats(index) || repeats(index + 1) ? 1 : 0};
  }

  /// Whether two consecutive indices lie in the same segment.
  __device__ bool operator()(std::int64_t left, std::int64_t right) const { return !repeats(left) || repeats(right); }
};

template <class Offsets, class Lengths>
struct store_run {
  Offsets offsets;
  Lengths lengths;

  __device__ void operator()(std::ptrdiff_t position, const run_part& run) const {
    if (run.length == 0) return;
    native::store(offsets, position, run.end - run.length);
    native::store(lengths, position, run.length);
  }
};

template <class Input>
struct drop_empty_segment {
  non_trivial_runs<Input> runs;
  std::size_t* segments;

  __device__ void operator()(std::size_t /*index*/) const {
    if (!runs.repeats(runs.size - 1)) --*segments;
  }
};

template <class Input, class Offsets, class Lengths>
RAMJET_HOST_API void queue_non_trivial_runs(gpu_call& call, Input input, std::size_t size, Offsets offsets,
                                            Lengths lengths, std::size_t* count) {
  using Indices = thrust::counting_iterator<std::int64_t>;
  const non_trivial_runs<Input> runs{input, static_cast<std::int64_t>(size)};
  const thrust::transform_iterator<non_trivial_runs<Input>, Indices, run_part, run_part> parts(Indices(0), runs);
  // This is always native, since rocPRIM may compare keys that are not adjacent or not in the range.
  primitive::queue_reduce_by_key(call, native::provider(), Indices(0), size, parts, core::absent(),
                                 thrust::make_tabulate_output_iterator(store_run<Offsets, Lengths>{offsets, lengths}),
                                 count, core::from_first<run_part>(), core::operator_returning<bool>(runs),
                                 core::operator_returning<run_part>(Sum()));
  native::for_each_index(call, 1, drop_empty_segment<Input>{runs, count});
}

}  // namespace detail

/// Finds the runs of consecutive equal items. `*run_count` receives the number of runs that were written. The outputs
/// must not overlap the input.
///
///     cub::DeviceRunLengthEncode::Encode(scratch, bytes, input, items, lengths, run_count, size);
struct DeviceRunLengthEncode {
  /// Writes the item and the length of each run.
  template <class Input, class Items, class Lengths, class Count>
  RAMJET_HOST_API static hipError_t Encode(void* scratch, std::size_t& bytes, Input input, Items items, Lengths lengths,
                                           Count run_count, std::int64_t size, hipStream_t stream = nullptr) {
    using Length = detail::output_value_t<Lengths, std::int64_t>;
    return detail::reduce_runs(scratch, bytes, input, items, thrust::constant_iterator<Length>(1), lengths, run_count,
                               Sum(), detail::core::from_first<Length>(), size, stream);
  }

  /// Writes the offset and the length of each run of two or more items.
  template <class Input, class Offsets, class Lengths, class Count>
  RAMJET_HOST_API static hipError_t NonTrivialRuns(void* scratch, std::size_t& bytes, Input input, Offsets offsets,
                                                   Lengths lengths, Count run_count, std::int64_t size,
                                                   hipStream_t stream = nullptr) {
    return detail::run_with_counts(
        scratch, bytes, size, stream, run_count, [&](detail::gpu_call& call, std::size_t items, std::size_t* count) {
          detail::queue_non_trivial_runs(call, detail::core::unwrap_input(input), items, detail::core::unwrap(offsets),
                                         detail::core::unwrap(lengths), count);
        });
  }
};

}  // namespace cub
CUB_NS_POSTFIX

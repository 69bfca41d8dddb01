// cub::DeviceSegmentedReduce. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/system/primitives/segmented.h>

#include <cstdint>
#include <limits>

#include "../detail/packed_segments.cuh"
#include "../iterator/arg_index_input_iterator.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class Input, class Range>
struct packed_item {
  Input input;
  Range range;

  __device__ value_t<Input> operator()(std::size_t index) const {
    return native::load<value_t<Input>>(input, range.position_of(index));
  }
};

template <class Range, class Input>
auto packed_items(const Range& range, Input input) {
  return detail::computed_items<value_t<Input>>(
      packed_item<unwrapped_t<Input>, Range>{core::unwrap_input(input), range});
}

/// Reduces each segment of `items`, which go by packed index.
template <class Range, class Items, class Output, class Op, class T>
RAMJET_HOST_API void reduce_packed(gpu_call& call, const Range& range, Items items, Output output, Op op, T init) {
  const auto offsets = range.offsets();
  run_on_gpu(primitive::segmented<primitive::reduce_into>(), call, native::provider(), offsets,
             core::advanced(offsets, range.segments.count + 1), items, output, core::from_value<T>(init),
             core::operator_returning<T>(op));
}

/// ArgMin or ArgMax, for which a pair with a negative key is the identity. No value could serve as one, since the items
/// may be infinite.
template <class Op>
struct skipping_initial_pair {
  template <class Pair>
  THRUST_HOST_DEVICE Pair operator()(const Pair& earlier, const Pair& later) const {
    return earlier.key < 0 ? later : Op()(earlier, later);
  }
};

/// Stores a pair, with its packed index changed to the index within the segment.
template <class Output, class Result>
struct store_extremum {
  packed_segments segments;
  Output output;

  template <class Pair>
  __device__ void operator()(std::ptrdiff_t segment, const Pair& pair) const {
    const auto first = static_cast<std::int64_t>(segments(static_cast<std::size_t>(segment)));
    native::store(output, segment,
                  Result(static_cast<typename Result::Key>(pair.key < 0 ? 1 : pair.key - first), pair.value));
  }
};

template <class Op, class Input, class Output, class Begins, class Ends>
RAMJET_HOST_API hipError_t find_extrema(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t segments, Begins begins, Ends ends, hipStream_t stream) {
  using limits = std::numeric_limits<value_t<Input>>;
  using Store =
      store_extremum<decltype(core::unwrap(output)), output_value_t<Output, KeyValuePair<int, value_t<Input>>>>;
  const KeyValuePair<std::int64_t, value_t<Input>> init(-1,
                                                        std::is_same_v<Op, ArgMin> ? limits::max() : limits::lowest());
  return detail::run_two_phase(scratch, bytes, segments, stream, [&](gpu_call& call, std::size_t count) {
    if (count == 0) return;
    const auto range = detail::pack_range(call, count, begins, ends);
    const auto items = detail::packed_items(range, input);
    detail::reduce_packed(call, range, ArgIndexInputIterator<std::remove_const_t<decltype(items)>, std::int64_t>(items),
                          thrust::make_tabulate_output_iterator(Store{range.segments, core::unwrap(output)}),
                          skipping_initial_pair<Op>(), init);
  });
}

struct multiple_of {
  std::int64_t step;

  THRUST_HOST_DEVICE std::int64_t operator()(std::size_t index) const {
    return static_cast<std::int64_t>(index) * step;
  }
};

}  // namespace detail

/// Reduces each segment [begins[i], ends[i]) of the input to `output[i]`. The segments may be in any order, leave gaps
/// or overlap, and one that does not end after its begin is empty. Each function also has a form that takes one
/// `segment_size` in place of `begins` and `ends`.
///
///     cub::DeviceSegmentedReduce::Sum(scratch, bytes, input, sums, segments, offsets, offsets + 1);
struct DeviceSegmentedReduce {
  /// The accumulator has the type that the operator returns for `init` and an item.
  template <class Input, class Output, class Begins, class Ends, class Op, class Init, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t Reduce(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t segments, Begins begins, Ends ends, Op op, Init init,
                                           hipStream_t stream = nullptr) {
    using T = detail::accumulator_t<Op, Init, detail::value_t<Input>>;
    return detail::run_two_phase(scratch, bytes, segments, stream, [&](detail::gpu_call& call, std::size_t count) {
      if (count == 0) return;
      const auto range = detail::pack_range(call, count, begins, ends);
      detail::reduce_packed(call, range, detail::packed_items(range, input), output, op, static_cast<T>(init));
    });
  }

  template <class Input, class Output, class Op, class Init>
  RAMJET_HOST_API static hipError_t Reduce(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t segments, int segment_size, Op op, Init init,
                                           hipStream_t stream = nullptr) {
    const auto offsets = offsets_every(segment_size);
    return Reduce(scratch, bytes, input, output, segments, offsets, offsets + 1, op, init, stream);
  }

  /// Starts from a zero of the output's type, so narrow items can have a wide sum.
  template <class Input, class Output, class Begins, class Ends, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t Sum(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t segments, Begins begins, Ends ends, hipStream_t stream = nullptr) {
    return Reduce(scratch, bytes, input, output, segments, begins, ends, cub::Sum(),
                  detail::output_value_t<Output, detail::value_t<Input>>(), stream);
  }

  /// Min starts from the largest finite value of the type, and Max from the lowest.
  template <class Input, class Output, class Begins, class Ends, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t Min(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t segments, Begins begins, Ends ends, hipStream_t stream = nullptr) {
    return Reduce(scratch, bytes, input, output, segments, begins, ends, cub::Min(),
                  std::numeric_limits<detail::value_t<Input>>::max(), stream);
  }

  template <class Input, class Output, class Begins, class Ends, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t Max(void* scratch, std::size_t& bytes, Input input, Output output,
                                        std::int64_t segments, Begins begins, Ends ends, hipStream_t stream = nullptr) {
    return Reduce(scratch, bytes, input, output, segments, begins, ends, cub::Max(),
                  std::numeric_limits<detail::value_t<Input>>::lowest(), stream);
  }

  /// Writes a KeyValuePair of the first extremum and its index within the segment. An empty segment gives the index 1
  /// and the value that Min or Max gives.
  template <class Input, class Output, class Begins, class Ends, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t ArgMin(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t segments, Begins begins, Ends ends,
                                           hipStream_t stream = nullptr) {
    return detail::find_extrema<cub::ArgMin>(scratch, bytes, input, output, segments, begins, ends, stream);
  }

  template <class Input, class Output, class Begins, class Ends, detail::if_iterator<Begins> = 0>
  RAMJET_HOST_API static hipError_t ArgMax(void* scratch, std::size_t& bytes, Input input, Output output,
                                           std::int64_t segments, Begins begins, Ends ends,
                                           hipStream_t stream = nullptr) {
    return detail::find_extrema<cub::ArgMax>(scratch, bytes, input, output, segments, begins, ends, stream);
  }

#define RAMJET_WITH_SEGMENT_SIZE(name)                                                                            \
  template <class Input, class Output>                                                                            \
  RAMJET_HOST_API static hipError_t name(void* scratch, std::size_t& bytes, Input input, Output output,           \
                                         std::int64_t segments, int segment_size, hipStream_t stream = nullptr) { \
    const auto offsets = offsets_every(segment_size);                                                             \
    return name(scratch, bytes, input, output, segments, offsets, offsets + 1, stream);                           \
  }

  RAMJET_WITH_SEGMENT_SIZE(Sum)
  RAMJET_WITH_SEGMENT_SIZE(Min)
  RAMJET_WITH_SEGMENT_SIZE(Max)
  RAMJET_WITH_SEGMENT_SIZE(ArgMin)
  RAMJET_WITH_SEGMENT_SIZE(ArgMax)
#undef RAMJET_WITH_SEGMENT_SIZE

 private:
  static detail::computed_items_t<std::int64_t, detail::multiple_of> offsets_every(int segment_size) {
    return detail::computed_items<std::int64_t>(detail::multiple_of{segment_size});
  }
};

}  // namespace cub
CUB_NS_POSTFIX

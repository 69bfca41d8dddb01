// cub::DevicePartition. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/iterator/reverse_iterator.h>

#include <cstdint>

#include "../detail/select.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class First, class Second>
struct three_ways {
  First first;
  Second second;

  template <class T>
  __device__ int operator()(T&& item) const {
    return first(item) == 0 ? 0 : 1 + second(item);
  }
};

/// An iterator that writes `size` items from the end of `output` backwards.
template <class Output>
auto reversed_output(Output output, std::int64_t size) {
  // A size query may pass a null output, which must not be offset. A negative size is rejected later.
  const auto first = core::unwrap(output);
  if constexpr (std::is_pointer_v<decltype(first)>) {
    if (first == nullptr) size = 0;
  }
  return thrust::make_reverse_iterator(core::advanced(first, std::max<std::int64_t>(size, 0)));
}

}  // namespace detail

/// Partitions a range. The outputs must not overlap the input.
///
///     cub::DevicePartition::If(scratch, bytes, input, output, selected_count, size, is_even());
struct DevicePartition {
  /// Writes the selected items to the front of the output in order, and the others to its back in reverse order.
  /// `*count` receives the number of selected items.
  template <class Input, class Output, class Count, class Predicate>
  RAMJET_HOST_API static hipError_t If(void* scratch, std::size_t& bytes, Input input, Output output, Count count,
                                       std::int64_t size, Predicate predicate, hipStream_t stream = nullptr) {
    return detail::select(scratch, bytes, size, stream, input, detail::core::absent(), detail::make_selector(predicate),
                          count, output, detail::reversed_output(output, size));
  }

  /// The same, but selects the items whose flags convert to true.
  template <class Input, class Flags, class Output, class Count>
  RAMJET_HOST_API static hipError_t Flagged(void* scratch, std::size_t& bytes, Input input, Flags flags, Output output,
                                            Count count, std::int64_t size, hipStream_t stream = nullptr) {
    return detail::select(scratch, bytes, size, stream, input, flags,
                          detail::make_selector(detail::core::pass_through()), count, output,
                          detail::reversed_output(output, size));
  }

  /// Each item goes, in order, to the output of the first predicate that it satisfies, or else to `rest`. `counts` gets
  /// the lengths of the first two outputs.
  template <class Input, class First, class Second, class Rest, class Counts, class GoesFirst, class GoesSecond>
  RAMJET_HOST_API static hipError_t If(void* scratch, std::size_t& bytes, Input input, First first, Second second,
                                       Rest rest, Counts counts, std::int64_t size, GoesFirst goes_first,
                                       GoesSecond goes_second, hipStream_t stream = nullptr) {
    const detail::three_ways<decltype(detail::make_selector(goes_first)), decltype(detail::make_selector(goes_second))>
        choose{detail::make_selector(goes_first), detail::make_selector(goes_second)};
    return detail::select(scratch, bytes, size, stream, input, detail::core::absent(), choose, counts, first, second,
                          rest);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

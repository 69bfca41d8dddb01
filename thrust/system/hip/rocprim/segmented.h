// The segmented reduction, scans and sort through rocPRIM, which gives each segment to one block and indexes items in
// 32 bits.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/detail/primitive/segments.h>
#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/rocprim/marked.h>

#include <rocprim/device/device_segmented_radix_sort.hpp>
#include <rocprim/device/device_segmented_reduce.hpp>
#include <rocprim/device/device_segmented_scan.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

template <class Offsets>
struct offset_from {
  Offsets offsets;
  std::size_t origin;

  __device__ unsigned operator()(std::size_t index) const {
    return static_cast<unsigned>(native::load<std::size_t>(offsets, index) - origin);
  }
};

/// The segments' offsets as 32-bit numbers, relative to item `origin`.
template <class Offsets>
auto offsets_of(const segment_list<Offsets>& segments, std::size_t origin = 0) {
  return via_rocprim::computed_input<unsigned>(offset_from<Offsets>{segments.offsets, origin});
}

/// `op` must commute.
template <class Offsets, class Input, class Output, class T, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::segmented<primitive::reduce_into> /*primitive*/,
                             gpu_call& call, const segment_list<Offsets>& segments, Input input, Output result,
                             const from_value<T>& start, const Op& op) {
  const operands<T, Op> sums(op);
  const auto begins = via_rocprim::offsets_of(segments);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    return ::rocprim::segmented_reduce(scratch, bytes, sums.input(via_rocprim::as_input<T>(input)), sums.output(result),
                                       static_cast<unsigned>(segments.count), begins, begins + 1, sums.op(),
                                       sums.start(start.value), stream);
  });
}

template <bool Exclusive, class Offsets, class Input, class Output, class Start, class Op>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::segmented<primitive::scan<Exclusive>> /*primitive*/,
                             gpu_call& call, const segment_list<Offsets>& segments, Input input, Output result,
                             [[maybe_unused]] const Start& start, const Op& op) {
  using T = typename Start::type;
  const operands<T, Op> sums(op);
  const auto items = sums.input(via_rocprim::as_input<T>(input));
  const auto output = sums.output(result);
  const auto count = static_cast<unsigned>(segments.count);
  const auto begins = via_rocprim::offsets_of(segments);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (Exclusive) {
      return ::rocprim::segmented_exclusive_scan(scratch, bytes, items, output, count, begins, begins + 1,
                                                 sums.start(start.value), sums.op(), stream);
    } else {
      return ::rocprim::segmented_inclusive_scan(scratch, bytes, items, output, count, begins, begins + 1, sums.op(),
                                                 stream);
    }
  });
}

/// `buffers` are rocPRIM's double buffers of the keys and any values.
template <class Key, class Less, class Offsets, class... Buffers>
RAMJET_HOST_API void radix_sort_segments(gpu_call& call, const segment_list<Offsets>& segments,
                                         const segment_survey& survey, Buffers&... buffers) {
  const auto begins = via_rocprim::offsets_of(segments, survey.first);
  const auto sort = [](auto&&... args) {
    constexpr bool ascending = is_plain_order_v<thrust::less, Key, Less>;
    if constexpr (sizeof...(Buffers) == 2 && ascending) {
      return ::rocprim::segmented_radix_sort_pairs(args...);
    } else if constexpr (sizeof...(Buffers) == 2) {
      return ::rocprim::segmented_radix_sort_pairs_desc(args...);
    } else if constexpr (ascending) {
      return ::rocprim::segmented_radix_sort_keys(args...);
    } else {
      return ::rocprim::segmented_radix_sort_keys_desc(args...);
    }
  };
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    return sort(scratch, bytes, buffers..., static_cast<unsigned>(survey.items()),
                static_cast<unsigned>(segments.count), begins, begins + 1, 0U, unsigned{8 * sizeof(Key)}, stream);
  });
}

/// `items` must point to the start of the first segment, and `spare` must be as long. sorts_by_radix_v must hold.
template <class Less, class Offsets, class Key, class Values>
RAMJET_HOST_API void sort_segments(provider /*rocprim*/, type_tag<Less> /*order*/, gpu_call& call,
                                   const segment_list<Offsets>& segments, const segment_survey& survey,
                                   sort_buffer<Key, Values> items, sort_buffer<Key, Values> spare) {
  ::rocprim::double_buffer<Key> keys(items.keys, spare.keys);
  if constexpr (is_present_v<Values>) {
    ::rocprim::double_buffer<value_t<Values>> values(items.values, spare.values);
    via_rocprim::radix_sort_segments<Key, Less>(call, segments, survey, keys, values);
  } else {
    via_rocprim::radix_sort_segments<Key, Less>(call, segments, survey, keys);
  }
  if (keys.current() != items.keys) detail::copy_buffer(call, spare, items, survey.items());
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX

// cub::DispatchRadixSort and cub::DispatchSegmentedRadixSort, which programs call to choose the order at compile time
// or to have 64-bit sizes. They sort from `Current()`, and afterwards `Current()` is the result. NullType means no
// values.
#pragma once

#include <cstdint>

#include "../../detail/segmented_sort.cuh"
#include "../device_radix_sort.cuh"

CUB_NS_PREFIX
namespace cub {

enum class SortOrder { Ascending, Descending };

namespace detail {

/// Makes the alternate buffers the current ones, unless the call failed or only asked for a size.
template <class... Ts>
hipError_t flip_after(hipError_t status, const void* scratch, DoubleBuffer<Ts>&... buffers) {
  if (status == hipSuccess && scratch != nullptr) ((buffers.selector ^= 1), ...);
  return status;
}

}  // namespace detail

/// `Order` is a SortOrder, or a bool that is true for a descending sort.
template <auto Order, class Key, class Value, class Offset>
struct DispatchRadixSort {
  RAMJET_HOST_API static hipError_t Dispatch(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                             DoubleBuffer<Value>& values, Offset size, int begin_bit, int end_bit,
                                             bool may_overwrite_input, hipStream_t stream,
                                             bool /*debug_synchronous*/ = false) {
    using Compare = std::conditional_t<static_cast<bool>(Order), thrust::greater<>, thrust::less<>>;
    const detail::primitive::sort_bits<Compare> bits{begin_bit, end_bit};
    const auto count = static_cast<std::int64_t>(size);
    if constexpr (std::is_same_v<Value, NullType>) {
      if (may_overwrite_input) return detail::sort_double_buffers(scratch, bytes, count, stream, bits, keys);
      return detail::flip_after(
          detail::sort_into(scratch, bytes, count, stream, bits, keys.Current(), keys.Alternate()), scratch, keys);
    } else {
      if (may_overwrite_input) return detail::sort_double_buffers(scratch, bytes, count, stream, bits, keys, values);
      return detail::flip_after(detail::sort_into(scratch, bytes, count, stream, bits, keys.Current(), keys.Alternate(),
                                                  values.Current(), values.Alternate()),
                                scratch, keys, values);
    }
  }
};

template <auto Order, class Key, class Value, class Begins, class Ends, class Offset>
struct DispatchSegmentedRadixSort {
  RAMJET_HOST_API static hipError_t Dispatch(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                             DoubleBuffer<Value>& values, std::int64_t size, std::int64_t segments,
                                             Begins begins, Ends ends, int begin_bit, int end_bit,
                                             bool /*may_overwrite_input*/, hipStream_t stream,
                                             bool /*debug_synchronous*/ = false) {
    const hipError_t status = detail::sort_segments<static_cast<bool>(Order), Begins, Ends>(
        scratch, bytes, {size, segments, begins, ends, begin_bit, end_bit}, stream, keys.Current(), keys.Alternate(),
        values.Current(), values.Alternate());
    return detail::flip_after(status, scratch, keys, values);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

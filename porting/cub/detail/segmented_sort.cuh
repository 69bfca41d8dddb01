// The sort behind DeviceSegmentedSort and DeviceSegmentedRadixSort.
//
// It copies the items of the segments to temporary storage, runs the native segmented merge sort there, and copies them
// to the output. That sort plans its launches from statistics of the segments. Reading those would wait for the stream,
// so it gets upper bounds instead.
#pragma once

#include <thrust/system/primitives/segmented.h>

#include <algorithm>
#include <cstdint>

#include "packed_segments.cuh"

CUB_NS_PREFIX
namespace cub::detail {

/// A radix_order that ignores the bits outside `mask`.
template <class Order, class Bits>
struct masked_order {
  Order order;
  Bits mask;

  [[nodiscard]] __device__ Bits number(Bits key) const { return order.number(key) & mask; }
};

/// Copies one item from the range to its packed index, or back.
template <class Range, class Buffer>
struct move_packed {
  Range range;
  Buffer from;
  Buffer to;
  bool packs;

  __device__ void operator()(std::size_t index) const {
    if (index >= range.segments.items()) return;
    const auto position = static_cast<std::size_t>(range.position_of(index));
    const std::size_t source = packs ? position : index;
    const std::size_t target = packs ? index : position;
    to.keys[target] = from.keys[source];
    if constexpr (core::is_present_v<decltype(to.values)>) core::construct_in(to.values + target, from.values[source]);
  }
};

/// Statistics that hold for any `count` segments with at most `size` items in all.
inline core::segment_survey worst_case_survey(std::size_t size, std::size_t count, std::size_t tile_items) {
  // Only segments longer than a third of a tile are cut into pieces, and each has at most one piece that is not full.
  const std::size_t pieces = size <= tile_items ? 0 : size / tile_items + std::min(count, size / (tile_items / 3));
  return {0, size, size, pieces, true};
}

/// The arrays as unsigned words, so that all keys of one size share their kernels. NullType means no values.
template <class Key, class Value>
auto words_of(const Key* keys, [[maybe_unused]] const Value* values) {
  if constexpr (std::is_same_v<Value, NullType>) {
    return native::as_bits(const_cast<Key*>(keys), core::absent());
  } else {
    return native::as_bits(const_cast<Key*>(keys), const_cast<Value*>(values));
  }
}

/// Where the segments are, and by which bits of the keys they are sorted.
template <class Begins, class Ends>
struct sort_request {
  std::int64_t size;
  std::int64_t segments;
  Begins begins;
  Ends ends;
  int begin_bit;
  int end_bit;
};

template <bool Descending, class Begins, class Ends, class Key, class Value = NullType>
RAMJET_HOST_API hipError_t sort_segments(void* scratch, std::size_t& bytes, const sort_request<Begins, Ends>& request,
                                         hipStream_t stream, const Key* keys, Key* sorted_keys,
                                         const Value* values = nullptr, Value* sorted_values = nullptr) {
  static_assert((std::is_arithmetic_v<Key> && sizeof(Key) <= 8) || core::is_short_float_v<Key>,
                "CUB's segmented sorts need numbers of up to 64 bits as keys: sort others with thrust::segmented_sort");
  static_assert(!core::indirect::is_needed_v<Value>,
                "CUB's segmented sorts copy the values as bytes: sort others with thrust::segmented_sort_by_key");
  const int bit_count = request.end_bit - request.begin_bit;
  if (request.segments < 0 || request.begin_bit < 0 || bit_count < 0 || request.end_bit > int{8 * sizeof(Key)}) {
    return hipErrorInvalidValue;
  }
  using Bits = core::unsigned_of_size_t<sizeof(Key)>;
  using Buffer = decltype(detail::words_of(keys, values));
  const auto order = core::radix_order_of<Key, std::conditional_t<Descending, thrust::greater<>, thrust::less<>>>();
  const auto mask = static_cast<Bits>(bit_count == 0 ? 0 : UINT64_MAX >> (64 - bit_count) << request.begin_bit);
  const core::radix_bits_less<masked_order<std::remove_const_t<decltype(order)>, Bits>> less{{order, mask}};

  return detail::run_two_phase(scratch, bytes, request.size, stream, [&](gpu_call& call, std::size_t size) {
    const auto count = static_cast<std::size_t>(request.segments);
    if (size == 0 || count == 0) return;
    auto range = detail::pack_range(call, count, request.begins, request.ends, size);
    using Move = move_packed<decltype(range), Buffer>;
    const Buffer packed = core::spare_buffer<Bits, decltype(Buffer::values)>(call, size);
    native::for_each_index(call, size, Move{range, detail::words_of(keys, values), packed, true});
    native::sort_segments(call, core::segment_list<decltype(range.offsets())>{range.offsets(), count},
                          detail::worst_case_survey(size, count, native::merge_shape<sizeof(Bits)>::items), packed,
                          less);
    native::for_each_index(call, size, Move{range, packed, detail::words_of(sorted_keys, sorted_values), false});
  });
}

}  // namespace cub::detail
CUB_NS_POSTFIX

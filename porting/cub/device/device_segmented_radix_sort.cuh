// cub::DeviceSegmentedRadixSort. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/segmented_sort.cuh"

CUB_NS_PREFIX
namespace cub {

/// The sorts of DeviceSegmentedSort, by bits [begin_bit, end_bit) of the keys. An invalid range of bits is
/// cudaErrorInvalidValue.
///
///     cub::DeviceSegmentedRadixSort::SortKeys(scratch, bytes, keys, sorted, size, segments, offsets, offsets + 1);
struct DeviceSegmentedRadixSort {
#define RAMJET_SORTS(sort_keys, sort_pairs, descending)                                                                \
  template <class Key, class Begins, class Ends>                                                                       \
  RAMJET_HOST_API static hipError_t sort_keys(                                                                         \
      void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys, std::int64_t size, std::int64_t segments,  \
      Begins begins, Ends ends, int begin_bit = 0, int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {      \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, begin_bit, end_bit}, stream, keys, sorted_keys);                \
  }                                                                                                                    \
  template <class Key, class Begins, class Ends>                                                                       \
  RAMJET_HOST_API static hipError_t sort_keys(                                                                         \
      void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys, std::int64_t size, std::int64_t segments,            \
      Begins begins, Ends ends, int begin_bit = 0, int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {      \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, begin_bit, end_bit}, stream, keys.Current(), keys.Current());   \
  }                                                                                                                    \
  template <class Key, class Value, class Begins, class Ends>                                                          \
  RAMJET_HOST_API static hipError_t sort_pairs(void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys,   \
                                               const Value* values, Value* sorted_values, std::int64_t size,           \
                                               std::int64_t segments, Begins begins, Ends ends, int begin_bit = 0,     \
                                               int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {          \
    return detail::sort_segments<descending, Begins, Ends>(scratch, bytes,                                             \
                                                           {size, segments, begins, ends, begin_bit, end_bit}, stream, \
                                                           keys, sorted_keys, values, sorted_values);                  \
  }                                                                                                                    \
  template <class Key, class Value, class Begins, class Ends>                                                          \
  RAMJET_HOST_API static hipError_t sort_pairs(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,             \
                                               DoubleBuffer<Value>& values, std::int64_t size, std::int64_t segments,  \
                                               Begins begins, Ends ends, int begin_bit = 0,                            \
                                               int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {          \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, begin_bit, end_bit}, stream, keys.Current(), keys.Current(),    \
        values.Current(), values.Current());                                                                           \
  }

  RAMJET_SORTS(SortKeys, SortPairs, false)
  RAMJET_SORTS(SortKeysDescending, SortPairsDescending, true)
#undef RAMJET_SORTS
};

}  // namespace cub
CUB_NS_POSTFIX

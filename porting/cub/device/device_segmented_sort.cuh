// cub::DeviceSegmentedSort. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/segmented_sort.cuh"

CUB_NS_PREFIX
namespace cub {

/// Sorts each segment [begins[i], ends[i]) of an array of `size` numbers. All of these sorts are stable, and -0.0 and
/// +0.0 count as equal. The segments may be in any order and leave gaps, but must not overlap. Items outside them are
/// neither read nor written. With DoubleBuffers, the result is in `Current()` afterwards.
///
///     cub::DeviceSegmentedSort::SortKeys(scratch, bytes, keys, sorted_keys, size, segments, offsets, offsets + 1);
struct DeviceSegmentedSort {
#define RAMJET_SORTS(sort_keys, sort_pairs, descending)                                                                \
  template <class Key, class Begins, class Ends>                                                                       \
  RAMJET_HOST_API static hipError_t sort_keys(void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys,    \
                                              std::int64_t size, std::int64_t segments, Begins begins, Ends ends,      \
                                              hipStream_t stream = nullptr) {                                          \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, 0, 8 * sizeof(Key)}, stream, keys, sorted_keys);                \
  }                                                                                                                    \
  template <class Key, class Begins, class Ends>                                                                       \
  RAMJET_HOST_API static hipError_t sort_keys(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,              \
                                              std::int64_t size, std::int64_t segments, Begins begins, Ends ends,      \
                                              hipStream_t stream = nullptr) {                                          \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, 0, 8 * sizeof(Key)}, stream, keys.Current(), keys.Current());   \
  }                                                                                                                    \
  template <class Key, class Value, class Begins, class Ends>                                                          \
  RAMJET_HOST_API static hipError_t sort_pairs(                                                                        \
      void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys, const Value* values, Value* sorted_values, \
      std::int64_t size, std::int64_t segments, Begins begins, Ends ends, hipStream_t stream = nullptr) {              \
    return detail::sort_segments<descending, Begins, Ends>(scratch, bytes,                                             \
                                                           {size, segments, begins, ends, 0, 8 * sizeof(Key)}, stream, \
                                                           keys, sorted_keys, values, sorted_values);                  \
  }                                                                                                                    \
  template <class Key, class Value, class Begins, class Ends>                                                          \
  RAMJET_HOST_API static hipError_t sort_pairs(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,             \
                                               DoubleBuffer<Value>& values, std::int64_t size, std::int64_t segments,  \
                                               Begins begins, Ends ends, hipStream_t stream = nullptr) {               \
    return detail::sort_segments<descending, Begins, Ends>(                                                            \
        scratch, bytes, {size, segments, begins, ends, 0, 8 * sizeof(Key)}, stream, keys.Current(), keys.Current(),    \
        values.Current(), values.Current());                                                                           \
  }

  RAMJET_SORTS(SortKeys, SortPairs, false)
  RAMJET_SORTS(SortKeysDescending, SortPairsDescending, true)
  RAMJET_SORTS(StableSortKeys, StableSortPairs, false)
  RAMJET_SORTS(StableSortKeysDescending, StableSortPairsDescending, true)
#undef RAMJET_SORTS
};

}  // namespace cub
CUB_NS_POSTFIX

// cub::DeviceMergeSort. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/system/primitives/sort.h>

#include <cstdint>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {

/// Sorts by a comparator. All of these sorts are stable. They work in place, except that the Copy forms leave the input
/// as it is.
///
///     cub::DeviceMergeSort::SortKeys(scratch, bytes, keys, size, by_length());
struct DeviceMergeSort {
  template <class Keys, class Values, class Less>
  RAMJET_HOST_API static hipError_t SortPairs(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                              std::int64_t size, Less less, hipStream_t stream = nullptr) {
    return detail::run_primitive(scratch, bytes, size, stream, detail::primitive::sort(), keys, values,
                                 order_of<Keys>(less));
  }

  template <class Keys, class Less>
  RAMJET_HOST_API static hipError_t SortKeys(void* scratch, std::size_t& bytes, Keys keys, std::int64_t size, Less less,
                                             hipStream_t stream = nullptr) {
    return SortPairs(scratch, bytes, keys, detail::core::absent(), size, less, stream);
  }

  template <class Keys, class Values, class SortedKeys, class SortedValues, class Less>
  RAMJET_HOST_API static hipError_t SortPairsCopy(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                  SortedKeys sorted_keys, SortedValues sorted_values, std::int64_t size,
                                                  Less less, hipStream_t stream = nullptr) {
    return detail::run_two_phase(scratch, bytes, size, stream, [&](detail::gpu_call& call, std::size_t count) {
      const detail::core::default_provider provider;
      detail::primitive::assign_on_gpu(call, provider, keys, count, sorted_keys);
      if constexpr (detail::core::is_present_v<Values>) {
        detail::primitive::assign_on_gpu(call, provider, values, count, sorted_values);
      }
      run_on_gpu(detail::primitive::sort(), call, provider, sorted_keys, detail::core::advanced(sorted_keys, count),
                 sorted_values, order_of<SortedKeys>(less));
    });
  }

  template <class Keys, class SortedKeys, class Less>
  RAMJET_HOST_API static hipError_t SortKeysCopy(void* scratch, std::size_t& bytes, Keys keys, SortedKeys sorted_keys,
                                                 std::int64_t size, Less less, hipStream_t stream = nullptr) {
    return SortPairsCopy(scratch, bytes, keys, detail::core::absent(), sorted_keys, detail::core::absent(), size, less,
                         stream);
  }

  template <class Keys, class Values, class Less>
  RAMJET_HOST_API static hipError_t StableSortPairs(void* scratch, std::size_t& bytes, Keys keys, Values values,
                                                    std::int64_t size, Less less, hipStream_t stream = nullptr) {
    return SortPairs(scratch, bytes, keys, values, size, less, stream);
  }

  template <class Keys, class Less>
  RAMJET_HOST_API static hipError_t StableSortKeys(void* scratch, std::size_t& bytes, Keys keys, std::int64_t size,
                                                   Less less, hipStream_t stream = nullptr) {
    return SortKeys(scratch, bytes, keys, size, less, stream);
  }

  template <class Keys, class SortedKeys, class Less>
  RAMJET_HOST_API static hipError_t StableSortKeysCopy(void* scratch, std::size_t& bytes, Keys keys,
                                                       SortedKeys sorted_keys, std::int64_t size, Less less,
                                                       hipStream_t stream = nullptr) {
    return SortKeysCopy(scratch, bytes, keys, sorted_keys, size, less, stream);
  }

 private:
  template <class Keys, class Less>
  static auto order_of(const Less& less) {
    return detail::core::sort_order<detail::value_t<Keys>>(detail::core::operator_returning<bool>(less));
  }
};

}  // namespace cub
CUB_NS_POSTFIX

// cub::DeviceMerge. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/system/primitives/merge.h>

#include <cstdint>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {

/// Merges two sorted sequences. Among equivalent keys, those of the first come first. The outputs must not overlap the
/// inputs.
///
///     cub::DeviceMerge::MergeKeys(scratch, bytes, keys1, size1, keys2, size2, merged);
struct DeviceMerge {
  template <class Keys1, class Values1, class Keys2, class Values2, class KeysOutput, class ValuesOutput,
            class Less = thrust::less<>>
  RAMJET_HOST_API static hipError_t MergePairs(void* scratch, std::size_t& bytes, Keys1 keys1, Values1 values1,
                                               std::int64_t size1, Keys2 keys2, Values2 values2, std::int64_t size2,
                                               KeysOutput keys_output, ValuesOutput values_output, Less less = {},
                                               hipStream_t stream = nullptr) {
    namespace core = detail::core;
    using primitive = core::primitive::merge<core::keep_all>;
    if (size2 < 0) return hipErrorInvalidValue;
    return detail::run_primitive(
        scratch, bytes, size1, stream, primitive(), keys1, values1,
        core::keyed_range<Keys2, Values2>{keys2, core::advanced(keys2, size2), values2}, keys_output, values_output,
        core::merge_order<core::value_t<Keys1>, core::value_t<Keys2>>(core::operator_returning<bool>(less)));
  }

  template <class Keys1, class Keys2, class Output, class Less = thrust::less<>>
  RAMJET_HOST_API static hipError_t MergeKeys(void* scratch, std::size_t& bytes, Keys1 keys1, std::int64_t size1,
                                              Keys2 keys2, std::int64_t size2, Output output, Less less = {},
                                              hipStream_t stream = nullptr) {
    const detail::core::absent none;
    return MergePairs(scratch, bytes, keys1, none, size1, keys2, none, size2, output, none, less, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

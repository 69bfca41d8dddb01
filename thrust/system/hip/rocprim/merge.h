// The merge through rocPRIM.
#pragma once

#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_merge.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

template <class Keys1, class Values1, class Keys2, class Values2, class KeysOutput, class ValuesOutput, class Less>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::merge<keep_all> /*primitive*/, gpu_call& call,
                             Keys1 keys1, Values1 values1, std::size_t size1, Keys2 keys2, Values2 values2,
                             std::size_t size2, KeysOutput keys_result, ValuesOutput values_result, const Less& less) {
  using Key = value_t<Keys1>;
  const auto first = via_rocprim::as_input<Key>(keys1);
  const auto second = via_rocprim::as_input<Key>(keys2);
  const auto output = via_rocprim::as_output<Key>(keys_result);
  const auto merge = [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (is_present_v<Values1>) {
      using T = value_t<Values1>;
      return ::rocprim::merge(scratch, bytes, first, second, output, via_rocprim::as_input<T>(values1),
                              via_rocprim::as_input<T>(values2), via_rocprim::as_output<T>(values_result), size1, size2,
                              less, stream);
    } else {
      return ::rocprim::merge(scratch, bytes, first, second, output, size1, size2, less, stream);
    }
  };
  // In rocPRIM 5.3 every thread of the last block stores a split, even past the temporary storage that it asked for.
  constexpr std::size_t one_block_of_splits = 1024 * sizeof(unsigned);
  via_rocprim::run_with_scratch(call, merge, one_block_of_splits);
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX

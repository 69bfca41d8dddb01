// The sorts on rocPRIM. Both are right in place.
#pragma once

#include <thrust/detail/radix_order.h>
#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_merge_sort.hpp>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/rocprim_version.hpp>

namespace thrust::detail::via_rocprim {

template <class Key, class Values, class Less>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::sort /*primitive*/, gpu_call& call, Key* keys,
                             std::size_t size, Values values, const Less& less) {
  const auto sort = [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    constexpr unsigned bits = 8 * sizeof(Key);
    constexpr bool ascending = is_plain_order_v<thrust::less, Key, Less>;
    if constexpr (!sorts_by_radix_v<Key, Less> && is_present_v<Values>) {
      return ::rocprim::merge_sort(scratch, bytes, keys, keys, values, values, size, less, stream);
    } else if constexpr (!sorts_by_radix_v<Key, Less>) {
      return ::rocprim::merge_sort(scratch, bytes, keys, keys, size, less, stream);
    } else if constexpr (is_present_v<Values> && ascending) {
      return ::rocprim::radix_sort_pairs(scratch, bytes, keys, keys, values, values, size, 0, bits, stream);
    } else if constexpr (is_present_v<Values>) {
      return ::rocprim::radix_sort_pairs_desc(scratch, bytes, keys, keys, values, values, size, 0, bits, stream);
    } else if constexpr (ascending) {
      return ::rocprim::radix_sort_keys(scratch, bytes, keys, keys, size, 0, bits, stream);
    } else {
      return ::rocprim::radix_sort_keys_desc(scratch, bytes, keys, keys, size, 0, bits, stream);
    }
  };
  // rocPRIM 5.3's merge sort puts its buffers right after an odd number of 4-byte splits, which misaligns wider items.
  via_rocprim::run_with_scratch(call, sort, 1, !sorts_by_radix_v<Key, Less> && ROCPRIM_VERSION <= 201009);
}

}  // namespace thrust::detail::via_rocprim

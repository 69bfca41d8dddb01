// The radix sort and the merge sort through rocPRIM. Both allow the output to be the input.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/rocprim/common.h>

#include <rocprim/device/device_merge_sort.hpp>
#include <rocprim/device/device_radix_sort.hpp>

THRUST_NS_PREFIX
namespace thrust::detail::via_rocprim {

template <class Key, class Values, class Less>
RAMJET_HOST_API void merge_sort(provider /*rocprim*/, gpu_call& call, Key* keys, std::size_t size, Values values,
                                const Less& less, bool pads_splits) {
  const auto sort = [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    if constexpr (is_present_v<Values>) {
      return ::rocprim::merge_sort(scratch, bytes, keys, keys, values, values, size, less, stream);
    } else {
      return ::rocprim::merge_sort(scratch, bytes, keys, keys, size, less, stream);
    }
  };
  via_rocprim::run_with_scratch(call, sort, 1, pads_splits);
}

/// `buffers` are pointers, or rocPRIM's double buffers.
template <bool Pairs, class Compare, class... Buffers>
RAMJET_HOST_API void radix_sort_buffers(primitive::sort_bits<Compare> bits, gpu_call& call, std::size_t size,
                                        Buffers&... buffers) {
  const auto first = static_cast<unsigned>(bits.first);
  const auto last = static_cast<unsigned>(bits.last);
  via_rocprim::run_with_scratch(call, [&](void* scratch, std::size_t& bytes, hipStream_t stream) {
    constexpr bool ascending = std::is_same_v<Compare, thrust::less<>>;
    if constexpr (Pairs && ascending) {
      return ::rocprim::radix_sort_pairs(scratch, bytes, buffers..., size, first, last, stream);
    } else if constexpr (Pairs) {
      return ::rocprim::radix_sort_pairs_desc(scratch, bytes, buffers..., size, first, last, stream);
    } else if constexpr (ascending) {
      return ::rocprim::radix_sort_keys(scratch, bytes, buffers..., size, first, last, stream);
    } else {
      return ::rocprim::radix_sort_keys_desc(scratch, bytes, buffers..., size, first, last, stream);
    }
  });
}

/// Sorts in place by a range of bits.
template <class Compare, class Key, class Values>
RAMJET_HOST_API void radix_sort(provider /*rocprim*/, primitive::sort_bits<Compare> bits, gpu_call& call, Key* keys,
                                std::size_t size, Values values) {
  if constexpr (is_present_v<Values>) {
    via_rocprim::radix_sort_buffers<true>(bits, call, size, keys, keys, values, values);
  } else {
    via_rocprim::radix_sort_buffers<false>(bits, call, size, keys, keys);
  }
}

template <class Compare, class Key, class Values>
RAMJET_HOST_API void provide(provider /*rocprim*/, primitive::sort_bits<Compare> bits, gpu_call& call,
                             sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size,
                             bool* ends_in_source) {
  ::rocprim::double_buffer<Key> keys(source.keys, target.keys);
  if constexpr (is_present_v<Values>) {
    ::rocprim::double_buffer<value_t<Values>> values(source.values, target.values);
    if (ends_in_source == nullptr) {
      return via_rocprim::radix_sort_buffers<true>(bits, call, size, source.keys, target.keys, source.values,
                                                   target.values);
    }
    via_rocprim::radix_sort_buffers<true>(bits, call, size, keys, values);
  } else {
    if (ends_in_source == nullptr)
      return via_rocprim::radix_sort_buffers<false>(bits, call, size, source.keys, target.keys);
    via_rocprim::radix_sort_buffers<false>(bits, call, size, keys);
  }
  *ends_in_source = keys.current() == source.keys;
}

}  // namespace thrust::detail::via_rocprim
THRUST_NS_POSTFIX

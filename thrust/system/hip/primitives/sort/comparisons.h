// Chooses how to sort by a comparator: a sample sort for a long range in a blocking call, and otherwise a merge sort.
#pragma once

#include <thrust/system/hip/native/sort/merge_sort.h>
#include <thrust/system/hip/native/sort/sample_sort.h>
#include <thrust/system/hip/primitives/sort/arrays.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Sorts an array of keys, and values that are columns or `absent`.
template <class Provider, class Key, class Values, class Less>
RAMJET_HOST_API void sort_by_comparing(gpu_call& call, Provider provider, Key* keys, std::size_t size, Values values,
                                       const Less& less) {
  if constexpr (native::may_sample_sort_v<Key, Less>) {
    constexpr bool has_values = is_present_v<Values>;
    const native::column_set columns = native::columns_of(keys, values);
    if (call.is_blocking() && native::suits_sample_sort<Key, has_values, Less>(columns, size)) {
      const int blocks = call.scratch_blocks();
      if (native::sample_sort<Key, has_values>(call, columns, size, less)) return;
      call.release_scratch(blocks);
    }
  }
  primitive::with_array(call, provider, values, size, [&](auto plain_values) {
    using route = routing::merge_sort<Key, item_t<Values>, Less>;
    const auto words = detail::as_words(plain_values);
    if constexpr (routing::may_use_rocprim_v<route, Provider>) {
      if (routing::is_safe<route>(call, size)) {
        return merge_sort(provider, call, keys, size, words, less, routing::merge_sort_misaligns_buffers);
      }
    }
    native::merge_sort(call, sort_buffer<Key, std::remove_const_t<decltype(words)>>{keys, words}, size, less);
  });
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

// The buffers that the GPU sorts work on, and the primitive that sorts by a range of bits.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/system/hip/common/provider.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// An array of keys and the array of their values. `Values` is a pointer, or `absent` in a sort of keys only.
template <class Key, class Values>
struct sort_buffer {
  Key* keys;
  Values values;
};

/// Temporary storage for `size` keys and their values.
template <class Key, class Values>
sort_buffer<Key, Values> spare_buffer(gpu_call& call, std::size_t size) {
  if constexpr (is_present_v<Values>) {
    return {call.scratch<Key>(size), call.scratch<value_t<Values>>(size)};
  } else {
    return {call.scratch<Key>(size), absent()};
  }
}

/// Reinterprets the values as unsigned integers if they are trivially copyable and their size, at most 8 bytes, equals
/// their alignment. All such types of one size then share a kernel.
template <class Values>
auto as_words(Values values) {
  using T = item_t<Values>;
  if constexpr (is_present_v<Values> && std::is_trivially_copyable_v<T> && sizeof(T) == alignof(T) && sizeof(T) <= 8) {
    return reinterpret_cast<unsigned_of_size_t<sizeof(T)>*>(values);
  } else {
    return values;
  }
}

template <class Key, class Values>
void copy_buffer(gpu_call& call, sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size) {
  call.copy_bytes(target.keys, source.keys, size * sizeof(Key), hipMemcpyDeviceToDevice);
  if constexpr (is_present_v<Values>) {
    call.copy_bytes(target.values, source.values, size * sizeof(*source.values), hipMemcpyDeviceToDevice);
  }
}

namespace primitive {

/// A stable radix sort by bits [first, last) of the keys, where `Compare` is `less<>` or `greater<>`. Its arguments are
/// (source, target, size, ends_in_source).
///
/// If `ends_in_source` is null, the result is written to `target` and `source` is preserved. Otherwise the two are a
/// double buffer: both are overwritten, and `*ends_in_source` tells which holds the result.
template <class Compare>
struct sort_bits {
  int first;
  int last;
};

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

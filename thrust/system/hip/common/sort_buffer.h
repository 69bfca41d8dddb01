// What the GPU's sorts work on.
#pragma once

#include <thrust/system/hip/common/provider.h>

#if RAMJET_HAS_HIP

namespace thrust::detail {

/// Keys in memory and their values. `Values` is a pointer, or absent.
template <class Key, class Values>
struct sort_buffer {
  Key* keys;
  Values values;
};

template <class Key, class Values>
void copy_buffer(gpu_call& call, sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size) {
  call.copy_bytes(target.keys, source.keys, size * sizeof(Key), hipMemcpyDeviceToDevice);
  if constexpr (is_present_v<Values>) {
    call.copy_bytes(target.values, source.values, size * sizeof(*source.values), hipMemcpyDeviceToDevice);
  }
}

namespace primitive {

/// (source, target, size, ends_in_source). Sorts stably by bits [first, last) of the keys, under `less<>` or
/// `greater<>`. If `ends_in_source` is null, the result is in the target and the source stays as it is. If not, both
/// are overwritten, and it is told which holds the result.
template <class Compare>
struct sort_bits {
  int first;
  int last;
};

}  // namespace primitive
}  // namespace thrust::detail

#endif

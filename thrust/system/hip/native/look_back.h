// What the one-pass kernels share: the state of their decoupled look-back, and prefetching while they wait for it.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/tile/tile_prefixes.h>

namespace thrust::detail::native {

/// The scratch has room for `max_tiles`. So it can be the same at any address, and never shrink as the size grows.
template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles, std::size_t max_tiles) {
  return {native::zeroed_scratch<state_word>(call, tile_prefixes<T>::words_for(tiles > 1 ? max_tiles : 1)), tiles};
}

template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles) {
  return native::make_tile_prefixes<T>(call, tiles, tiles);
}

/// Asks for the inputs of a tile some way ahead. A block that waits for its prefix has no loads in flight, and this
/// keeps the memory busy meanwhile.
template <class Shape, std::size_t ItemBytes, class... Iterators>
__device__ void prefetch_later_tile(std::size_t block, std::size_t size, const Iterators&... inputs) {
  const std::size_t first = (block + prefetch_distance_bytes / (ItemBytes * Shape::items)) * Shape::items;
  if (thread_index() == warp_size && first < size) {
    (native::prefetch(inputs, first, native::lesser(first + Shape::items, size)), ...);
  }
}

}  // namespace thrust::detail::native

// Helpers of the single-pass kernels: allocating their look-back state, and prefetching to hide its latency.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/tile/tile_prefixes.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Allocates and zeroes the look-back state for `tiles` tiles. It is sized for the upper bound `max_tiles`, so that the
/// temporary storage does not depend on the input's alignment and never shrinks as the input grows. CUB's size query
/// relies on both.
template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles, std::size_t max_tiles) {
  return {native::zeroed_scratch<state_word>(call, tile_prefixes<T>::words_for(tiles > 1 ? max_tiles : 1)), tiles};
}

template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles) {
  return native::make_tile_prefixes<T>(call, tiles, tiles);
}

/// Prefetches the inputs of the tile that lies prefetch_distance_bytes ahead. A block has no loads in flight while it
/// waits in the look-back, and this keeps the memory system busy in that time.
template <class Shape, std::size_t ItemBytes, class... Iterators>
__device__ void prefetch_later_tile(std::size_t block, std::size_t size, const Iterators&... inputs) {
  const std::size_t first = (block + prefetch_distance_bytes / (ItemBytes * Shape::items)) * Shape::items;
  if (thread_index() == warp_size && first < size) {
    (native::prefetch(inputs, first, native::lesser(first + Shape::items, size)), ...);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

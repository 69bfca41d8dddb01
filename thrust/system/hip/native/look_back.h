// Helpers of the single-pass kernels: allocating their look-back state, and prefetching to hide its latency.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/tile/tile_prefixes.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The call's reusable state, or null if it cannot have any. See reusable_tree_words.
template <class Word = state_word>
RAMJET_HOST_API Word* reusable_state(gpu_call& call) {
  constexpr std::size_t bytes = (state_header_words + 2 * std::size_t{reusable_tree_words}) * sizeof(Word);
  const unsigned char zero = 0;
  return static_cast<Word*>(
      call.reusable_state(bytes, [&](void* fresh) { native::fill_bytes(call, fresh, bytes, &zero, 1); }));
}

/// A few zeroed words through which blocks find the last to finish. That block must zero them again.
template <class Counters>
RAMJET_HOST_API Counters* finish_counters(gpu_call& call) {
  static_assert(sizeof(Counters) < state_header_words * sizeof(state_word));
  auto* const reusable = native::reusable_state(call);
  return reusable != nullptr ? reinterpret_cast<Counters*>(reusable + 1) : native::zeroed_scratch<Counters>(call, 1);
}

/// Allocates and zeroes the look-back state for `tiles` tiles. It is sized for the upper bound `max_tiles`, so that the
/// temporary storage does not depend on the input's alignment and never shrinks as the input grows. CUB's size query
/// relies on both.
template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles, std::size_t max_tiles) {
  if (tiles > 1 && tile_prefixes<T>::words_for(tiles) <= state_header_words + reusable_tree_words) {
    if (auto* const reusable = native::reusable_state(call)) return {reusable, tiles, true};
  }
  return {native::zeroed_scratch<state_word>(call, tile_prefixes<T>::words_for(tiles > 1 ? max_tiles : 1)), tiles,
          false};
}

template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles) {
  return native::make_tile_prefixes<T>(call, tiles, tiles);
}

/// Calls `prefetch(first, last)` for the tile that lies prefetch_distance_bytes ahead. A block has no loads in flight
/// while it waits in the look-back, and this keeps the memory system busy in that time.
template <class Shape, std::size_t ItemBytes, class Prefetch>
__device__ void prefetch_later_tile(std::size_t block, std::size_t size, const Prefetch& prefetch) {
  const std::size_t first = (block + prefetch_distance_bytes / (ItemBytes * Shape::items)) * Shape::items;
  if (thread_index() == warp_size && first < size) prefetch(first, native::lesser(first + Shape::items, size));
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

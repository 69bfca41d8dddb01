// Helpers of the single-pass kernels: allocating their look-back state, and prefetching to hide its latency.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/tile/tile_prefixes.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The size of the state that a call can borrow from earlier calls, which saves it the launch that would zero its own.
inline constexpr std::size_t reusable_state_words = RAMJET_ON_EMULATOR ? 80 : 32768;

/// A kernel_state of `words` words for one kernel. If that takes temporary storage, it is sized for the upper bound
/// `max_words`, so that it does not depend on the input's alignment and never shrinks as the input grows. CUB's size
/// query relies on both.
template <class Word = state_word>
RAMJET_HOST_API kernel_state make_kernel_state(gpu_call& call, std::size_t words, std::size_t max_words) {
  if (words == 0) return {};
  if (words <= reusable_state_words) {
    constexpr std::size_t bytes = reusable_state_words * sizeof(Word);
    const unsigned char zero = 0;
    const idle_allocation& reusable =
        call.reusable_state(bytes, [&](void* memory) { native::fill_bytes(call, memory, bytes, &zero, 1); });
    if (reusable.address != nullptr) return {static_cast<Word*>(reusable.address), reusable.epoch};
  }
  return {native::zeroed_scratch<Word>(call, max_words)};
}

/// A few zeroed words through which blocks find the last to finish. That block must zero them again.
template <class Counters>
RAMJET_HOST_API Counters* finish_counters(gpu_call& call) {
  static_assert(sizeof(Counters) <= state_header_words * sizeof(state_word));
  return reinterpret_cast<Counters*>(native::make_kernel_state(call, state_header_words, state_header_words).words);
}

template <class T>
RAMJET_HOST_API tile_prefixes<T> make_tile_prefixes(gpu_call& call, std::size_t tiles, std::size_t max_tiles) {
  return {native::make_kernel_state(call, tile_prefixes<T>::words_for(tiles), tile_prefixes<T>::words_for(max_tiles)),
          tiles};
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

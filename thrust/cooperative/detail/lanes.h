// Logical warps: which lanes of a wave work together. The functions in warp.h take one of these classes as `Lanes`.
#pragma once

#include <thrust/cooperative/detail/index_math.h>
#include <thrust/cooperative/detail/wave.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// A logical warp of `Size` consecutive lanes, in a block of any shape. Each wave is divided into warps from its first
/// lane on, so unless `Size` is a power of two, the last warp of a wave is shorter.
template <int Size>
struct RAMJET_BY_WAVE lanes {
  static constexpr int capacity = Size;
  static constexpr bool is_aligned = (Size & (Size - 1)) == 0;

  __device__ static int in_wave() { return rank_in_block() & (wave_size - 1); }
  __device__ static int rank() { return in_wave() % Size; }
  __device__ static int first() { return in_wave() - rank(); }
  __device__ static int size() { return is_aligned ? Size : native::lesser(wave_size - first(), int{Size}); }

  __device__ static lane_span span() { return {first(), Size}; }

  __device__ static void sync() { sync_lanes(span()); }

  template <from Source>
  __device__ static unsigned shuffle(unsigned word, int lane_argument) {
    if constexpr (is_aligned) {
      return native::shuffle_word<Source, Size>(word, lane_argument, span());
    } else {
      const int source =
          Source == from::lane ? lane_argument : rank() + (Source == from::before ? -lane_argument : lane_argument);
      const int lane = source >= 0 && source < size() ? first() + source : in_wave();
      return native::shuffle_word<from::lane, wave_size>(word, lane, span());
    }
  }
};

/// The 32-lane warp of the native kernels. It is cheaper than `lanes<32>`, since their blocks are one-dimensional.
struct kernel_warp {
  static constexpr int capacity = warp_size;
  static constexpr bool is_aligned = true;

  __device__ static int rank() { return lane_index(); }
  __device__ static void sync() { sync_lanes(lane_span()); }

  template <from Source>
  __device__ static unsigned shuffle(unsigned word, int lane_argument) {
    return native::shuffle_word<Source, warp_size>(word, lane_argument, lane_span());
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

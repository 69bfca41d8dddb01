// cub::BlockLoad, which loads a tile into the arrays of a block's threads.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// BLOCK_LOAD_STRIPED gives a striped arrangement. All others give a blocked one, and load it directly: none goes
/// through shared memory.
enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};

/// Loads `Items` items per thread. It does not synchronise, and its TempStorage is empty.
///
///     cub::BlockLoad<int, 128, 4>(storage).Load(input + tile_start, items, valid_items);
template <class T, int Width, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Height = 1,
          int Depth = 1, int UnusedArchitecture = 0>
class BlockLoad {
  static constexpr int threads = Width * Height * Depth;

 public:
  struct TempStorage {};

  BlockLoad() = default;
  __device__ explicit BlockLoad(TempStorage& /*storage*/) {}

  /// Loads the first `count` items of the tile, and leaves the other elements of `items` unchanged.
  template <class Iterator>
  __device__ void Load(Iterator tile, T (&items)[Items], int count = threads * Items) {
    const int rank = detail::native::rank_in_block();
    RAMJET_UNROLL
    for (int i = 0; i < Items; ++i) {
      const int position = Algorithm == BLOCK_LOAD_STRIPED ? i * threads + rank : rank * Items + i;
      if (position < count) items[i] = detail::native::load<T>(tile, position);
    }
  }

  /// The same, but sets the items past `count` to `otherwise`.
  template <class Iterator, class Default>
  __device__ void Load(Iterator tile, T (&items)[Items], int count, Default otherwise) {
    RAMJET_UNROLL
    for (T& item : items) item = static_cast<T>(otherwise);
    Load(tile, items, count);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

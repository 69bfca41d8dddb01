// cub::BlockStore, which moves a tile out of the arrays of a block's threads.
#pragma once

#include <cub/detail/in_kernel.cuh>

namespace cub {

/// Striped, neighbouring threads hold neighbouring items. With all others a thread holds consecutive items, and moves
/// them directly.
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};

template <class T, int Width, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Height = 1,
          int Depth = 1, int UnusedArchitecture = 0>
class BlockStore {
  static constexpr int threads = Width * Height * Depth;

 public:
  struct TempStorage {};

  BlockStore() = default;
  __device__ explicit BlockStore(TempStorage& /*storage*/) {}

  /// Moves the first `count` items of the tile.
  template <class Iterator>
  __device__ void Store(Iterator tile, const T (&items)[Items], int count = threads * Items) {
    const int rank = detail::native::rank_in_block();
    RAMJET_UNROLL
    for (int i = 0; i < Items; ++i) {
      const int position = Algorithm == BLOCK_STORE_STRIPED ? i * threads + rank : rank * Items + i;
      if (position < count) detail::native::store(tile, position, items[i]);
    }
  }
};

}  // namespace cub

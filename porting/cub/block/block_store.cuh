// cub::BlockStore, which stores a tile from the arrays of a block's threads.
#pragma once

#include "../detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

/// BLOCK_STORE_STRIPED takes a striped arrangement. All others take a blocked one, and store it directly: none goes
/// through shared memory.
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};

/// Stores `Items` items per thread. It does not synchronise, and its TempStorage is empty.
///
///     cub::BlockStore<int, 128, 4>(storage).Store(output + tile_start, items, valid_items);
template <class T, int Width, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Height = 1,
          int Depth = 1, int UnusedArchitecture = 0>
class BlockStore {
  static constexpr int threads = Width * Height * Depth;

 public:
  struct TempStorage {};

  BlockStore() = default;
  __device__ explicit BlockStore(TempStorage& /*storage*/) {}

  /// Stores the first `count` items of the tile.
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
CUB_NS_POSTFIX

// cub::LaneId, a thread's index in its warp of 32 lanes.
#pragma once

#include "detail/in_kernel.cuh"

namespace ramjet::cub {

__device__ inline unsigned LaneId() {
  return static_cast<unsigned>(detail::native::rank_in_block() % CUB_PTX_WARP_THREADS);
}

}  // namespace ramjet::cub

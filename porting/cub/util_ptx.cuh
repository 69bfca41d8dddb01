// cub::LaneId, a thread's index in its warp of 32 lanes.
#pragma once

#include "detail/in_kernel.cuh"

CUB_NS_PREFIX
namespace cub {

__device__ inline unsigned LaneId() {
  return static_cast<unsigned>(detail::native::rank_in_block() % CUB_PTX_WARP_THREADS);
}

}  // namespace cub
CUB_NS_POSTFIX

// hipCUB's names for the classes of porting/cub/. On an AMD GPU, a program gets ROCm's own hipCUB instead.
//
// hipCUB differs from CUB in that a warp is a whole wave, unless the program names another size.
#pragma once

#include <hip/hip_runtime.h>

#include "../../../porting/cub/cub.cuh"

// The hipCUB of the ROCm release that hip_version.h names.
#define HIPCUB_VERSION_MAJOR 3
#define HIPCUB_VERSION_MINOR 4
#define HIPCUB_VERSION_PATCH 0
#define HIPCUB_VERSION (HIPCUB_VERSION_MAJOR * 100000 + HIPCUB_VERSION_MINOR * 100 + HIPCUB_VERSION_PATCH)

#define HIPCUB_NAMESPACE hipcub
#define HIPCUB_ARCH 1
#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_RUNTIME_FUNCTION __host__
#define HIPCUB_FORCEINLINE __forceinline__
#define HIPCUB_SHARED_MEMORY __shared__

#define HIPCUB_WARP_SIZE_32 32U
#define HIPCUB_WARP_SIZE_64 64U
#define HIPCUB_MAX_WARP_SIZE HIPCUB_WARP_SIZE_64
#define HIPCUB_WARP_THREADS (RAMJET_WAVE_SIZE + 0U)
#define HIPCUB_DEVICE_WARP_THREADS HIPCUB_WARP_THREADS
#define HIPCUB_HOST_WARP_THREADS HIPCUB_WARP_THREADS

#define HipcubDebug CubDebug

namespace hipcub {

using namespace CUB_NS_QUALIFIER;

template <class T, int Threads = RAMJET_WAVE_SIZE, int UnusedArchitecture = 0>
using WarpReduce = CUB_NS_QUALIFIER::WarpReduce<T, Threads>;

template <class T, int Threads = RAMJET_WAVE_SIZE, int UnusedArchitecture = 0>
using WarpScan = CUB_NS_QUALIFIER::WarpScan<T, Threads>;

RAMJET_BY_WAVE __device__ inline unsigned LaneId() {
  return static_cast<unsigned>(THRUST_NS_QUALIFIER::detail::native::rank_in_block() % RAMJET_WAVE_SIZE);
}

}  // namespace hipcub

// Maps CUDA's occupancy queries, kernel attributes and cooperative launch to HIP's.
#pragma once

#include <cstddef>

#include "platform.h"

#define cudaDeviceSetCacheConfig hipDeviceSetCacheConfig
#define cudaFuncAttribute hipFuncAttribute
#define cudaFuncAttributes hipFuncAttributes
#define cudaFuncAttributeMaxDynamicSharedMemorySize hipFuncAttributeMaxDynamicSharedMemorySize
#define cudaFuncAttributePreferredSharedMemoryCarveout hipFuncAttributePreferredSharedMemoryCarveout
#define cudaFuncCache hipFuncCache_t
#define cudaFuncCachePreferEqual hipFuncCachePreferEqual
#define cudaFuncCachePreferL1 hipFuncCachePreferL1
#define cudaFuncCachePreferNone hipFuncCachePreferNone
#define cudaFuncCachePreferShared hipFuncCachePreferShared
#define cudaOccupancyMaxActiveBlocksPerMultiprocessor hipOccupancyMaxActiveBlocksPerMultiprocessor
#define cudaOccupancyMaxPotentialBlockSize hipOccupancyMaxPotentialBlockSize

// HIP takes the kernel of these calls only as a `const void*`.

template <class Kernel>
hipError_t cudaFuncGetAttributes(hipFuncAttributes* attributes, Kernel* kernel) {
  return hipFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}

template <class Kernel>
hipError_t cudaLaunchCooperativeKernel(Kernel* kernel, dim3 grid_size, dim3 block_size, void** arguments,
                                       std::size_t shared_bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel(reinterpret_cast<const void*>(kernel), grid_size, block_size, arguments,
                                    static_cast<unsigned>(shared_bytes), stream);
}

template <class Kernel>
hipError_t cudaFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <class Kernel>
hipError_t cudaFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t preference) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), preference);
}

// Maps CUDA's occupancy queries and kernel attributes to HIP's.
#pragma once

#include "platform.h"

#define cudaDeviceSetCacheConfig hipDeviceSetCacheConfig
#define cudaFuncAttribute hipFuncAttribute
#define cudaFuncAttributeMaxDynamicSharedMemorySize hipFuncAttributeMaxDynamicSharedMemorySize
#define cudaFuncAttributePreferredSharedMemoryCarveout hipFuncAttributePreferredSharedMemoryCarveout
#define cudaFuncCache hipFuncCache_t
#define cudaFuncCachePreferEqual hipFuncCachePreferEqual
#define cudaFuncCachePreferL1 hipFuncCachePreferL1
#define cudaFuncCachePreferNone hipFuncCachePreferNone
#define cudaFuncCachePreferShared hipFuncCachePreferShared
#define cudaOccupancyMaxActiveBlocksPerMultiprocessor hipOccupancyMaxActiveBlocksPerMultiprocessor
#define cudaOccupancyMaxPotentialBlockSize hipOccupancyMaxPotentialBlockSize

// HIP takes the kernel of these two calls only as a `const void*`.

template <class Kernel>
hipError_t cudaFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <class Kernel>
hipError_t cudaFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t preference) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), preference);
}

// Maps CUDA's pools for stream-ordered allocation to HIP's.
#pragma once

#include <cstddef>

#include "memory.h"

#define cudaDeviceGetDefaultMemPool hipDeviceGetDefaultMemPool
#define cudaDeviceGetMemPool hipDeviceGetMemPool
#define cudaDeviceSetMemPool hipDeviceSetMemPool
#define cudaMallocFromPoolAsync hipMallocFromPoolAsync
#define cudaMemPool_t hipMemPool_t
#define cudaMemPoolDestroy hipMemPoolDestroy
#define cudaMemPoolGetAttribute hipMemPoolGetAttribute
#define cudaMemPoolSetAttribute hipMemPoolSetAttribute
#define cudaMemPoolTrimTo hipMemPoolTrimTo

#define cudaMemPoolAttr hipMemPoolAttr
#define cudaMemPoolAttrReleaseThreshold hipMemPoolAttrReleaseThreshold
#define cudaMemPoolAttrReservedMemCurrent hipMemPoolAttrReservedMemCurrent
#define cudaMemPoolAttrReservedMemHigh hipMemPoolAttrReservedMemHigh
#define cudaMemPoolAttrUsedMemCurrent hipMemPoolAttrUsedMemCurrent
#define cudaMemPoolAttrUsedMemHigh hipMemPoolAttrUsedMemHigh
#define cudaMemPoolReuseAllowInternalDependencies hipMemPoolReuseAllowInternalDependencies
#define cudaMemPoolReuseAllowOpportunistic hipMemPoolReuseAllowOpportunistic
#define cudaMemPoolReuseFollowEventDependencies hipMemPoolReuseFollowEventDependencies

#define cudaMemAccessFlags hipMemAccessFlags
#define cudaMemAccessFlagsProtNone hipMemAccessFlagsProtNone
#define cudaMemAccessFlagsProtRead hipMemAccessFlagsProtRead
#define cudaMemAccessFlagsProtReadWrite hipMemAccessFlagsProtReadWrite
#define cudaMemAllocationHandleType hipMemAllocationHandleType
#define cudaMemAllocationType hipMemAllocationType
#define cudaMemAllocationTypePinned hipMemAllocationTypePinned
#define cudaMemHandleTypeNone hipMemHandleTypeNone
#define cudaMemHandleTypePosixFileDescriptor hipMemHandleTypePosixFileDescriptor

// These hold a cudaMemLocation, which unlike that of HIP 5 can name the host.

struct cudaMemPoolProps {
  hipMemAllocationType allocType;
  hipMemAllocationHandleType handleTypes;
  cudaMemLocation location;
  void* win32SecurityAttributes;
  std::size_t maxSize;  // Before HIP 6.2, a pool has no size limit.
};

struct cudaMemAccessDesc {
  cudaMemLocation location;
  hipMemAccessFlags flags;
};

namespace ramjet::cuda_names {

/// HIP's pools serve only devices, so it refuses any other location.
inline hipMemLocation pool_location(cudaMemLocation place) {
  return {place.type == cudaMemLocationTypeDevice ? hipMemLocationTypeDevice : hipMemLocationTypeInvalid, place.id};
}

}  // namespace ramjet::cuda_names

inline hipError_t cudaMemPoolCreate(hipMemPool_t* pool, const cudaMemPoolProps* properties) {
  if (properties == nullptr) return hipMemPoolCreate(pool, nullptr);
  hipMemPoolProps converted{};
  converted.allocType = properties->allocType;
  converted.handleTypes = properties->handleTypes;
  converted.location = ramjet::cuda_names::pool_location(properties->location);
#if HIP_VERSION >= 60200000
  converted.maxSize = properties->maxSize;
#endif
  return hipMemPoolCreate(pool, &converted);
}

inline hipError_t cudaMemPoolSetAccess(hipMemPool_t pool, const cudaMemAccessDesc* accesses, std::size_t count) {
  if (accesses == nullptr) return hipMemPoolSetAccess(pool, nullptr, count);
  for (std::size_t index = 0; index < count; ++index) {
    const hipMemAccessDesc converted{ramjet::cuda_names::pool_location(accesses[index].location),
                                     accesses[index].flags};
    if (const hipError_t status = hipMemPoolSetAccess(pool, &converted, 1); status != hipSuccess) return status;
  }
  return hipSuccess;
}

inline hipError_t cudaMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool, cudaMemLocation* place) {
  if (place == nullptr) return hipMemPoolGetAccess(flags, pool, nullptr);
  hipMemLocation converted = ramjet::cuda_names::pool_location(*place);
  return hipMemPoolGetAccess(flags, pool, &converted);
}

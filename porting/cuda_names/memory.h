// Maps CUDA's memory management to HIP's. A name is a macro, or a function where HIP's call takes different arguments.
#pragma once

#include <cstddef>

#include "platform.h"

// Device memory
#define cudaFree hipFree
#define cudaFreeAsync hipFreeAsync
#define cudaMalloc hipMalloc
#define cudaMallocAsync hipMallocAsync
#define cudaMemGetInfo hipMemGetInfo

template <class T>
hipError_t cudaMallocPitch(T** pointer, std::size_t* pitch, std::size_t row_bytes, std::size_t rows) {
  return hipMallocPitch(static_cast<void**>(static_cast<void*>(pointer)), pitch, row_bytes, rows);
}

// Pinned memory
#define cudaFreeHost hipHostFree
#define cudaHostAllocDefault hipHostMallocDefault
#define cudaHostAllocMapped hipHostMallocMapped
#define cudaHostAllocPortable hipHostMallocPortable
#define cudaHostAllocWriteCombined hipHostMallocWriteCombined
#define cudaHostRegister hipHostRegister
#define cudaHostRegisterDefault hipHostRegisterDefault
#define cudaHostRegisterMapped hipHostRegisterMapped
#define cudaHostRegisterPortable hipHostRegisterPortable
#define cudaHostUnregister hipHostUnregister

// CUDA's pinned memory is always coherent. With some flags, HIP's is coherent only if that is requested.
template <class T>
hipError_t cudaHostAlloc(T** pointer, std::size_t bytes, unsigned flags) {
  return hipHostMalloc(pointer, bytes, flags | hipHostMallocCoherent);
}

inline hipError_t cudaMallocHost(void** pointer, std::size_t bytes) {
  return cudaHostAlloc(pointer, bytes, hipHostMallocDefault);
}

template <class T>
hipError_t cudaMallocHost(T** pointer, std::size_t bytes, unsigned flags = hipHostMallocDefault) {
  return cudaHostAlloc(pointer, bytes, flags);
}

template <class T>
hipError_t cudaHostGetDevicePointer(T** device_pointer, void* host_pointer, unsigned flags) {
  return hipHostGetDevicePointer(static_cast<void**>(static_cast<void*>(device_pointer)), host_pointer, flags);
}

// Managed memory
#define cudaCpuDeviceId hipCpuDeviceId
#define cudaMallocManaged hipMallocManaged
#define cudaMemAdviseSetAccessedBy hipMemAdviseSetAccessedBy
#define cudaMemAdviseSetPreferredLocation hipMemAdviseSetPreferredLocation
#define cudaMemAdviseSetReadMostly hipMemAdviseSetReadMostly
#define cudaMemAdviseUnsetAccessedBy hipMemAdviseUnsetAccessedBy
#define cudaMemAdviseUnsetPreferredLocation hipMemAdviseUnsetPreferredLocation
#define cudaMemAdviseUnsetReadMostly hipMemAdviseUnsetReadMostly
#define cudaMemAttachGlobal hipMemAttachGlobal
#define cudaMemAttachHost hipMemAttachHost
#define cudaMemoryAdvise hipMemoryAdvise

// Up to CUDA 12, a prefetch or an advice names a device by its number. From CUDA 13 on, it takes a cudaMemLocation.
enum cudaMemLocationType { cudaMemLocationTypeDevice = 1, cudaMemLocationTypeHost = 2 };

struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
};

inline hipError_t cudaMemPrefetchAsync(const void* pointer, std::size_t bytes, int device,
                                       hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(pointer, bytes, device, stream);
}

inline hipError_t cudaMemPrefetchAsync(const void* pointer, std::size_t bytes, cudaMemLocation place,
                                       unsigned /*flags*/, hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(pointer, bytes, place.type == cudaMemLocationTypeHost ? hipCpuDeviceId : place.id, stream);
}

inline hipError_t cudaMemAdvise(const void* pointer, std::size_t bytes, hipMemoryAdvise advice, int device) {
  return hipMemAdvise(pointer, bytes, advice, device);
}

inline hipError_t cudaMemAdvise(const void* pointer, std::size_t bytes, hipMemoryAdvise advice, cudaMemLocation place) {
  return hipMemAdvise(pointer, bytes, advice, place.type == cudaMemLocationTypeHost ? hipCpuDeviceId : place.id);
}

// Copies and fills
#define cudaMemcpy hipMemcpy
#define cudaMemcpy2D hipMemcpy2D
#define cudaMemcpy2DAsync hipMemcpy2DAsync
#define cudaMemcpyAsync hipMemcpyAsync
#define cudaMemcpyDefault hipMemcpyDefault
#define cudaMemcpyDeviceToDevice hipMemcpyDeviceToDevice
#define cudaMemcpyDeviceToHost hipMemcpyDeviceToHost
#define cudaMemcpyHostToDevice hipMemcpyHostToDevice
#define cudaMemcpyHostToHost hipMemcpyHostToHost
#define cudaMemcpyKind hipMemcpyKind
#define cudaMemcpyPeer hipMemcpyPeer
#define cudaMemcpyPeerAsync hipMemcpyPeerAsync
#define cudaMemset hipMemset
#define cudaMemset2D hipMemset2D
#define cudaMemset2DAsync hipMemset2DAsync
#define cudaMemsetAsync hipMemsetAsync

// `__device__` and `__constant__` variables
#define cudaGetSymbolAddress hipGetSymbolAddress
#define cudaGetSymbolSize hipGetSymbolSize
#define cudaMemcpyFromSymbol hipMemcpyFromSymbol
#define cudaMemcpyToSymbol hipMemcpyToSymbol

template <class T>
hipError_t cudaMemcpyToSymbolAsync(const T& variable, const void* source, std::size_t bytes, std::size_t offset = 0,
                                   hipMemcpyKind kind = hipMemcpyHostToDevice, hipStream_t stream = nullptr) {
  return hipMemcpyToSymbolAsync(variable, source, bytes, offset, kind, stream);
}

template <class T>
hipError_t cudaMemcpyFromSymbolAsync(void* target, const T& variable, std::size_t bytes, std::size_t offset = 0,
                                     hipMemcpyKind kind = hipMemcpyDeviceToHost, hipStream_t stream = nullptr) {
  return hipMemcpyFromSymbolAsync(target, variable, bytes, offset, kind, stream);
}

// Pointer attributes. HIP 6 renamed the type field, renumbered its values and stopped rejecting pageable memory.
enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged };

struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
};

inline hipError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  if (attributes == nullptr) return hipPointerGetAttributes(nullptr, pointer);
  hipPointerAttribute_t found{};
  const hipError_t status = hipPointerGetAttributes(&found, pointer);
#if HIP_VERSION_MAJOR >= 6
  const hipMemoryType type = found.type;
  const bool pageable = status == hipSuccess && type == hipMemoryTypeUnregistered;
#else
  const hipMemoryType type = found.memoryType;
  const bool pageable = status == hipErrorInvalidValue && hipGetLastError() == status;
#endif
  if (pageable) {
    *attributes = {cudaMemoryTypeUnregistered, -2, nullptr, const_cast<void*>(pointer)};
    return hipSuccess;
  }
  if (status != hipSuccess) return status;
  const cudaMemoryType unmanaged = type == hipMemoryTypeHost ? cudaMemoryTypeHost : cudaMemoryTypeDevice;
  *attributes = {found.isManaged != 0 ? cudaMemoryTypeManaged : unmanaged, found.device, found.devicePointer,
                 found.hostPointer};
  return hipSuccess;
}

// HIP's runtime calls, served by the emulator. docs/emulator.md says when each one waits.
#pragma once

#include <cstddef>

#include "driver_types.h"
#include "hip_common.h"
#include "hip_version.h"
#include "memory_pools.h"
#include "texture_types.h"

// Errors
hipError_t hipGetLastError();
hipError_t hipPeekAtLastError();
const char* hipGetErrorName(hipError_t error);
const char* hipGetErrorString(hipError_t error);

// Devices
hipError_t hipInit(unsigned flags);
hipError_t hipDriverGetVersion(int* version);
hipError_t hipRuntimeGetVersion(int* version);
hipError_t hipGetDeviceCount(int* count);
hipError_t hipGetDevice(int* device);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceSynchronize();
hipError_t hipDeviceReset();
hipError_t hipSetDeviceFlags(unsigned flags);
hipError_t hipDeviceGetLimit(std::size_t* value, hipLimit_t limit);
hipError_t hipDeviceSetLimit(hipLimit_t limit, std::size_t value);
hipError_t hipDeviceGetPCIBusId(char* id, int bytes, int device);
hipError_t hipDeviceGetByPCIBusId(int* device, const char* id);
hipError_t hipProfilerStart();
hipError_t hipProfilerStop();
hipError_t hipDeviceCanAccessPeer(int* can_access, int device, int peer);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags);
hipError_t hipDeviceDisablePeerAccess(int peer);

// Hints about kernels, which are checked and have no effect
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference);
hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t preference);
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value);

// Memory
hipError_t hipMalloc(void** pointer, std::size_t bytes);
hipError_t hipMallocAsync(void** pointer, std::size_t bytes, hipStream_t stream);
hipError_t hipMallocManaged(void** pointer, std::size_t bytes, unsigned flags = hipMemAttachGlobal);
hipError_t hipMallocPitch(void** pointer, std::size_t* pitch, std::size_t row_bytes, std::size_t rows);
hipError_t hipHostMalloc(void** pointer, std::size_t bytes, unsigned flags = hipHostMallocDefault);
hipError_t hipFree(void* pointer);
hipError_t hipFreeAsync(void* pointer, hipStream_t stream);
hipError_t hipHostFree(void* pointer);
hipError_t hipHostRegister(void* pointer, std::size_t bytes, unsigned flags);
hipError_t hipHostUnregister(void* pointer);
hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags);
hipError_t hipMemGetInfo(std::size_t* free_bytes, std::size_t* total_bytes);
hipError_t hipMemPrefetchAsync(const void* pointer, std::size_t bytes, int device, hipStream_t stream = nullptr);
hipError_t hipMemAdvise(const void* pointer, std::size_t bytes, hipMemoryAdvise advice, int device);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer);
hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute, hipDeviceptr_t pointer);

// Copies and fills
hipError_t hipMemcpy(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream = nullptr);
hipError_t hipMemcpyWithStream(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream);
hipError_t hipMemcpyPeer(void* target, int target_device, const void* source, int source_device, std::size_t bytes);
hipError_t hipMemcpyPeerAsync(void* target, int target_device, const void* source, int source_device, std::size_t bytes,
                              hipStream_t stream = nullptr);
hipError_t hipMemcpy2D(void* target, std::size_t target_pitch, const void* source, std::size_t source_pitch,
                       std::size_t row_bytes, std::size_t rows, hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void* target, std::size_t target_pitch, const void* source, std::size_t source_pitch,
                            std::size_t row_bytes, std::size_t rows, hipMemcpyKind kind, hipStream_t stream = nullptr);
hipError_t hipMemset2D(void* target, std::size_t pitch, int value, std::size_t row_bytes, std::size_t rows);
hipError_t hipMemset2DAsync(void* target, std::size_t pitch, int value, std::size_t row_bytes, std::size_t rows,
                            hipStream_t stream = nullptr);
hipError_t hipMemset(void* target, int value, std::size_t bytes);
hipError_t hipMemsetAsync(void* target, int value, std::size_t bytes, hipStream_t stream = nullptr);

// Streams
hipError_t hipStreamCreate(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags);
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority);
hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device);
/// Returns -1 for a stream that does not exist.
int hipGetStreamDeviceId(hipStream_t stream);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags = 0);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned flags);
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data);

// Events
hipError_t hipEventCreate(hipEvent_t* event);
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream = nullptr);
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop);

// Kernels
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel);
/// Always fails, as the device's `cooperativeLaunch` is 0.
hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid_size, dim3 block_size, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream);

// Capture and graphs
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id);
/// The last two arguments must be null. As in HIP, it has no default arguments with per-thread default streams.
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                      hipGraph_t* graph, const hipGraphNode_t** dependencies,
                                      std::size_t* dependency_count);
#else
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id = nullptr, hipGraph_t* graph = nullptr,
                                      const hipGraphNode_t** dependencies = nullptr,
                                      std::size_t* dependency_count = nullptr);
#endif
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode);
hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph);
hipError_t hipGraphDestroy(hipGraph_t graph);
/// Only counts the nodes, so `nodes` must be null.
hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, std::size_t* count);
hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* failed_node, char* log,
                               std::size_t log_bytes);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable);
hipError_t hipUserObjectCreate(hipUserObject_t* object, void* data, hipHostFn_t destroy, unsigned references,
                               unsigned flags);
hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count = 1);
hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count = 1, unsigned flags = 0);

namespace ramjet::emulator::detail {

/// The storage of a `__device__` or `__constant__` variable.
struct symbol {
  void* address;
  std::size_t bytes;
};

template <class T>
symbol symbol_of(const T& variable) {
  return {const_cast<void*>(static_cast<const volatile void*>(__builtin_addressof(variable))), sizeof(T)};
}

hipError_t get_symbol_address(void** pointer, symbol variable);
hipError_t get_symbol_size(std::size_t* bytes, symbol variable);
hipError_t copy_to_symbol(symbol target, std::size_t offset, const void* source, std::size_t bytes, hipMemcpyKind kind);
hipError_t copy_from_symbol(void* target, symbol source, std::size_t offset, std::size_t bytes, hipMemcpyKind kind);
hipError_t copy_to_symbol(symbol target, std::size_t offset, const void* source, std::size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream);
hipError_t copy_from_symbol(void* target, symbol source, std::size_t offset, std::size_t bytes, hipMemcpyKind kind,
                            hipStream_t stream);
hipError_t get_properties(hipDeviceProp_t* properties, int device, int wave_size);
hipError_t get_attribute(int* value, hipDeviceAttribute_t attribute, int device, int wave_size);
hipError_t get_blocks_per_multiprocessor(int* blocks, int block_size, std::size_t shared_bytes);
hipError_t get_best_block_size(int* grid_size, int* block_size, int block_size_limit);

}  // namespace ramjet::emulator::detail

inline namespace RAMJET_WAVE_NAMESPACE {

inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return ramjet::emulator::detail::get_properties(properties, device, RAMJET_WAVE_SIZE);
}

inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  return ramjet::emulator::detail::get_attribute(value, attribute, device, RAMJET_WAVE_SIZE);
}

}  // namespace RAMJET_WAVE_NAMESPACE

template <class T>
hipError_t hipMalloc(T** pointer, std::size_t bytes) {
  return hipMalloc(static_cast<void**>(static_cast<void*>(pointer)), bytes);
}

template <class T>
hipError_t hipMallocAsync(T** pointer, std::size_t bytes, hipStream_t stream) {
  return hipMallocAsync(static_cast<void**>(static_cast<void*>(pointer)), bytes, stream);
}

template <class T>
hipError_t hipMallocManaged(T** pointer, std::size_t bytes, unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged(static_cast<void**>(static_cast<void*>(pointer)), bytes, flags);
}

template <class T>
hipError_t hipHostMalloc(T** pointer, std::size_t bytes, unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc(static_cast<void**>(static_cast<void*>(pointer)), bytes, flags);
}

template <class T>
hipError_t hipHostAlloc(T** pointer, std::size_t bytes, unsigned flags = hipHostAllocDefault) {
  return hipHostMalloc(pointer, bytes, flags);
}

template <class... Parameters>
hipError_t hipLaunchCooperativeKernel(void (*kernel)(Parameters...), dim3 grid_size, dim3 block_size, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
  return hipLaunchCooperativeKernel(reinterpret_cast<const void*>(kernel), grid_size, block_size, arguments,
                                    shared_bytes, stream);
}

#define HIP_SYMBOL(variable) variable

template <class T>
hipError_t hipGetSymbolAddress(void** pointer, const T& variable) {
  return ramjet::emulator::detail::get_symbol_address(pointer, ramjet::emulator::detail::symbol_of(variable));
}

template <class T>
hipError_t hipMemcpyToSymbol(const T& variable, const void* source, std::size_t bytes, std::size_t offset = 0,
                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
  namespace detail = ramjet::emulator::detail;
  return detail::copy_to_symbol(detail::symbol_of(variable), offset, source, bytes, kind);
}

template <class T>
hipError_t hipMemcpyFromSymbol(void* target, const T& variable, std::size_t bytes, std::size_t offset = 0,
                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  namespace detail = ramjet::emulator::detail;
  return detail::copy_from_symbol(target, detail::symbol_of(variable), offset, bytes, kind);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& variable, const void* source, std::size_t bytes, std::size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream = nullptr) {
  namespace detail = ramjet::emulator::detail;
  return detail::copy_to_symbol(detail::symbol_of(variable), offset, source, bytes, kind, stream);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* target, const T& variable, std::size_t bytes, std::size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream = nullptr) {
  namespace detail = ramjet::emulator::detail;
  return detail::copy_from_symbol(target, detail::symbol_of(variable), offset, bytes, kind, stream);
}

template <class T>
hipError_t hipGetSymbolSize(std::size_t* bytes, const T& variable) {
  return ramjet::emulator::detail::get_symbol_size(bytes, ramjet::emulator::detail::symbol_of(variable));
}

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel /*kernel*/, int block_size,
                                                        std::size_t shared_bytes) {
  return ramjet::emulator::detail::get_blocks_per_multiprocessor(blocks, block_size, shared_bytes);
}

template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, Kernel /*kernel*/,
                                             std::size_t /*shared_bytes*/ = 0, int block_size_limit = 0) {
  return ramjet::emulator::detail::get_best_block_size(grid_size, block_size, block_size_limit);
}

// Lets nvcc compile an unmodified rocPRIM 5.3, so that the rocPRIM adapters can be tested on a real GPU.
//
// For tests only: rocPRIM expects the lanes of a wave to run in lock-step, and NVIDIA does not promise that.
// What rocPRIM names without `::` is declared in its own namespace, so that the code under test does not see it.
#pragma once

#include "../../../platforms/nvidia/hip/hip_runtime.h"

// rocPRIM uses these without including them.
#include <chrono>
#include <cstdint>
#include <cstring>
#include <iostream>

// Turn off what is AMD assembly or has no counterpart.
#define ROCPRIM_DISABLE_DPP
#define ROCPRIM_DETAIL_USE_DPP false
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0
#define ROCPRIM_ITERATOR_TEXTURE_CACHE_ITERATOR_HPP_

#define __AMDGCN_WAVEFRONT_SIZE 32
#ifdef __CUDA_ARCH__
#define __HIP_DEVICE_COMPILE__ 1
#endif

namespace rocprim {

/// Hides CUDA's warpSize, which is no constant.
inline constexpr unsigned warpSize = __AMDGCN_WAVEFRONT_SIZE;

/// Adds the two fields by which rocPRIM recognises one AMD chip.
struct hipDeviceProp_t : cudaDeviceProp {
  int gcnArch = 0;
  int asicRevision = 0;
};

inline hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                                      hipStream_t stream) {
  const hipError_t error = hipMemcpyAsync(to, from, bytes, kind, stream);
  return error == hipSuccess ? hipStreamSynchronize(stream) : error;
}

// rocPRIM shuffles in branches that only some lanes take, where the full mask would hang.
__device__ inline int __shfl(int value, int lane, int width) { return __shfl_sync(__activemask(), value, lane, width); }
__device__ inline int __shfl_up(int value, unsigned distance, int width) {
  return __shfl_up_sync(__activemask(), value, distance, width);
}
__device__ inline int __shfl_down(int value, unsigned distance, int width) {
  return __shfl_down_sync(__activemask(), value, distance, width);
}
__device__ inline int __shfl_xor(int value, int lane_bits, int width) {
  return __shfl_xor_sync(__activemask(), value, lane_bits, width);
}

}  // namespace rocprim

// A vote needs the whole wave, and the full mask is what brings its lanes back together.
#define __ballot(predicate) __ballot_sync(~0U, predicate)
#define __any(predicate) __any_sync(~0U, predicate)
#define __all(predicate) __all_sync(~0U, predicate)

#define __builtin_amdgcn_wave_barrier() __syncwarp(__activemask())

// Only kernels for gfx908 sleep. rocPRIM declares this again as a C function, so it cannot be a macro.
extern "C" __host__ __device__ inline void __builtin_amdgcn_s_sleep(int /*ticks*/) {}

__device__ inline unsigned __lane_id() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % rocprim::warpSize;
}

/// Adds to `count` the lanes below this one that are set in `lanes`.
__device__ inline unsigned __mbcnt_lo(unsigned lanes, unsigned count) {
  return count + __popc(lanes & ((1U << __lane_id()) - 1));
}

// HIP's vector types have operators, and rocPRIM's three-way partition counts in one.
__host__ __device__ inline uint2 operator+(uint2 left, uint2 right) { return {left.x + right.x, left.y + right.y}; }

// Only the templates that ROCPRIM_DISABLE_DPP turns off name these, so they have no definition.
__device__ int __builtin_amdgcn_ds_swizzle(int value, int pattern);
__device__ int __builtin_amdgcn_mov_dpp(int value, int control, int rows, int banks, bool zero_outside);

// The searches pass a __device__ lambda to a kernel that is named after its result type, which nvcc hides from the
// host. So that one lambda is made __host__ __device__, after all that it uses has been read as it stands.
// clang-format off
#include <iterator>
#include <rocprim/config.hpp>
#include <rocprim/detail/various.hpp>
#include <rocprim/device/detail/device_binary_search.hpp>
#include <rocprim/device/device_transform.hpp>
#pragma push_macro("ROCPRIM_DEVICE")
#undef ROCPRIM_DEVICE
#define ROCPRIM_DEVICE __host__ __device__
#include <rocprim/device/device_binary_search.hpp>
#pragma pop_macro("ROCPRIM_DEVICE")
// clang-format on

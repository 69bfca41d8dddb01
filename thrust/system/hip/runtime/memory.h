// Allocates and frees device, managed and pinned memory through the runtime.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/system/hip/runtime/capture.h>

#if RAMJET_HAS_HIP

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust::detail {

enum class gpu_memory_kind { device, managed, pinned };

inline hipError_t runtime_allocate(gpu_memory_kind kind, void** address, std::size_t bytes) noexcept {
  if (kind == gpu_memory_kind::device) return hipMalloc(address, bytes);
  if (kind == gpu_memory_kind::managed) return hipMallocManaged(address, bytes);
  return hipHostMalloc(address, bytes, hipHostMallocPortable | hipHostMallocMapped | hipHostMallocCoherent);
}

/// Frees memory, which synchronises the device, and returns whether that succeeded. It fails only when the process is
/// exiting or the device has failed. If a capture forbids it, the runtime invalidates the capture, and the memory is
/// freed all the same.
inline bool runtime_free(gpu_memory_kind kind, void* address) noexcept {
  const auto try_to_free = [&] { return kind == gpu_memory_kind::pinned ? hipHostFree(address) : hipFree(address); };
  hipError_t status = try_to_free();
  if (status == hipSuccess) return true;
  if (status == hipErrorStreamCaptureUnsupported) {
    const relaxed_capture_mode relaxed;
    status = try_to_free();
  }
  clear_last_error();
  return status == hipSuccess;
}

/// For an allocation that is larger than strictly needed. Returns null instead of throwing if memory has run out.
inline void* try_to_allocate(gpu_memory_kind kind, std::size_t bytes) {
  void* address = nullptr;
  const hipError_t status = runtime_allocate(kind, &address, bytes);
  if (status == hipSuccess) return address;
  if (status != hipErrorOutOfMemory) check(status, "allocating memory");
  clear_last_error();
  return nullptr;
}

/// The size to allocate for a request of `bytes`: a multiple of `step`, which is a power of two, with up to a sixteenth
/// of slack so that a slowly growing input does not need a new block for each call.
inline std::size_t block_bytes_for(std::size_t bytes, std::size_t step) {
  while (step <= bytes / 32) step *= 2;
  return std::max(bytes, (std::max(bytes, step) + step - 1) / step * step);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

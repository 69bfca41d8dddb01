// Passes the memory of device vectors through scratch_cache, so that a temporary vector need not map and unmap it.
//
// Memory in use is an ordinary, whole allocation of hipMalloc, of which the cache keeps no record. So the number of
// live vectors costs nothing, and any code may free it: hipFree, a file built with other settings, or a library that
// has a cache of its own.
//
// Deallocation must wait for the device as hipFree does, and a capture must refuse allocation as it refuses hipMalloc.
// hipDeviceSynchronize is no substitute, because it invalidates the captures of all threads, whatever their mode. So
// reusing a block allocates a one-byte *token*, and caching a block frees one. The runtime cuts such small allocations
// from a larger mapping, which takes no system call as long as another token keeps that mapping alive.
//
// The functions are RAMJET_COLD because every file with a vector compiles them, and the runtime takes most of their
// time.
#pragma once

#include <thrust/system/hip/runtime/scratch_cache.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// Allocates a token on `device`, which must be the current one, and leaves it in the cache.
RAMJET_ABI_TAG_VERSION RAMJET_COLD inline hipError_t add_token(int device) noexcept {
  void* token = nullptr;
  const hipError_t status = runtime_allocate(gpu_memory_kind::device, &token, 1);
  if (status != hipSuccess) {
    clear_last_error();
  } else if (!scratch_cache::instance().deposit(block_use::token, {token, 1, device, allocation_id(token)})) {
    runtime_free(gpu_memory_kind::device, token);
  }
  return status;
}

/// Waits for `device`, which must be the current one, by freeing a token. Returns whether it could.
RAMJET_ABI_TAG_VERSION RAMJET_COLD inline bool free_token(int device) noexcept {
  scratch_cache& cache = scratch_cache::instance();
  void* token = cache.withdraw(block_use::token, device, 1, 1).address;
  if (token == nullptr && runtime_allocate(gpu_memory_kind::device, &token, 1) != hipSuccess) {
    clear_last_error();
    return false;
  }
  if (!cache.holds(block_use::token, device)) static_cast<void>(add_token(device));
  return runtime_free(gpu_memory_kind::device, token);
}

/// Returns at least `bytes` on the current device: a cached block, or else a new one whose size is rounded up so that
/// it can later serve similar lengths. Returns null if the cache would not keep such a block, or if memory has run out.
/// The caller then allocates the exact size.
RAMJET_ABI_TAG_VERSION RAMJET_COLD inline void* take_vector_memory(std::size_t bytes) {
  scratch_cache& cache = scratch_cache::instance();
  if (bytes > cache.vector_limit()) return nullptr;
  int device = 0;
  check(hipGetDevice(&device), "allocating memory");
  constexpr std::size_t smallest_step = 256;
  const std::size_t rounded = block_bytes_for(bytes, smallest_step);
  // A vector may live long, so it gets no block that is much too large.
  const idle_allocation found = cache.withdraw(block_use::vector, device, bytes, rounded + rounded / 8);
  if (found.address == nullptr) {
    const bool may_be_kept = rounded <= std::min(cache.vector_limit(), cache.limit(device));
    return may_be_kept ? try_to_allocate(gpu_memory_kind::device, rounded) : nullptr;
  }
  const hipError_t status = add_token(device);
  if (status == hipSuccess || status == hipErrorOutOfMemory) return found.address;
  if (!cache.deposit(block_use::vector, found)) runtime_free(gpu_memory_kind::device, found.address);
  throw_runtime_error(status, "allocating memory");
}

/// The size of the allocation at `address`, or 0 if the runtime cannot say.
inline std::size_t allocation_bytes(void* address) noexcept {
  std::size_t bytes = 0;
  if (hipPointerGetAttribute(&bytes, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, address) == hipSuccess) return bytes;
  clear_last_error();
  return 0;
}

/// Waits for the device, and leaves an allocation of hipMalloc in the cache. If the result is false, the caller must
/// free it instead. That is so if it is too large or on another device than the current one, and when the process is
/// exiting.
RAMJET_ABI_TAG_VERSION RAMJET_COLD inline bool keep_vector_memory(void* address) noexcept {
  scratch_cache& cache = scratch_cache::instance();
  idle_allocation memory{address, allocation_bytes(address)};
  if (memory.bytes == 0 || memory.bytes > cache.vector_limit()) return false;
  hipPointerAttribute_t owner{};
  if (hipGetDevice(&memory.device) != hipSuccess || hipPointerGetAttributes(&owner, address) != hipSuccess) {
    clear_last_error();
    return false;
  }
  if (owner.device != memory.device || memory.bytes > cache.limit(memory.device)) return false;
  memory.id = allocation_id(address);
  if (!memory.id.is_known() || !free_token(memory.device) || !cache.deposit(block_use::vector, memory)) return false;
  cache.trim();
  return true;
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

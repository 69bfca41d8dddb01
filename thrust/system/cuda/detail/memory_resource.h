// A private class of Thrust that programs use to make a memory resource from their own allocation functions.
#pragma once

#include <thrust/detail/memory/system_resource.h>

#include <cstdint>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

using gpu_allocate_function = hipError_t (*)(void**, std::size_t);
using gpu_free_function = hipError_t (*)(void*);

template <gpu_allocate_function Allocate, gpu_free_function Free>
struct memory_from_functions {
  static void* allocate(std::size_t bytes, std::size_t alignment) {
    void* address = nullptr;
    hipError_t status = Allocate(&address, bytes);
    if (status == hipErrorOutOfMemory && scratch_cache::instance().release()) {
      clear_last_error();
      status = Allocate(&address, bytes);
    }
    if (status != hipSuccess) {
      clear_last_error();
      throw system::detail::bad_alloc(error_message(hip_category().message(static_cast<int>(status))));
    }
    if (reinterpret_cast<std::uintptr_t>(address) % alignment != 0) {
      deallocate(address, alignment);
      fail<system::detail::bad_alloc>("the allocation function does not give this alignment");
    }
    return address;
  }

  /// An error is dropped, because the caller is a destructor.
  static void deallocate(void* address, std::size_t /*alignment*/) noexcept {
    if (Free(address) != hipSuccess) clear_last_error();
  }
};

}  // namespace thrust::detail

namespace thrust::system::cuda::detail {

/// A memory resource that calls `Allocate` and `Free`, which have the signatures of cudaMalloc and cudaFree. `Pointer`
/// is its pointer to void. Any error from `Allocate` becomes a std::bad_alloc.
template <thrust::detail::gpu_allocate_function Allocate, thrust::detail::gpu_free_function Free, class Pointer>
class cuda_memory_resource final
    : public thrust::detail::system_resource<Pointer, thrust::detail::memory_from_functions<Allocate, Free>> {};

}  // namespace thrust::system::cuda::detail
THRUST_NS_POSTFIX

#endif

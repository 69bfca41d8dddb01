// Reads and writes one element in a system's memory, from the host or from a kernel.
#pragma once

#include <thrust/detail/error/runtime_error.h>
#include <thrust/detail/vocabulary/slot.h>

THRUST_NS_PREFIX
namespace thrust::detail {

#if RAMJET_HAS_HIP

inline void copy_element_bytes(void* to, const void* from, std::size_t bytes, hipMemcpyKind direction) {
  const named_call call("thrust::device_reference");
  // hipMemcpy would invalidate every stream capture in the process, including those of other threads.
  check(hipMemcpyAsync(to, from, bytes, direction, nullptr), "copying an element");
  check(hipStreamSynchronize(nullptr), "copying an element");
}

#endif

RAMJET_ANY_CALLEE
template <class System, class T>
THRUST_HOST_DEVICE T read_element(const T* element) {
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if constexpr (is_gpu_system_v<System>) {
    if (!in_kernel()) {
      slot<T> image;
      copy_element_bytes(image.bytes, element, sizeof(T), hipMemcpyDeviceToHost);
      return image.value;
    }
  }
#endif
  return *element;
}

/// Assigns to one element. If the host assigns to an element in GPU memory whose assignment is not trivial, it copies
/// the element to the host, assigns there, and copies it back.
RAMJET_ANY_CALLEE
template <class System, class T>
THRUST_HOST_DEVICE void write_element(T* element, const T& value) {
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if constexpr (is_gpu_system_v<System>) {
    if (!in_kernel()) {
      slot<T> image;
      if constexpr (!std::is_trivially_copy_assignable_v<T>) {
        copy_element_bytes(image.bytes, element, sizeof(T), hipMemcpyDeviceToHost);
      }
      image.value = value;
      copy_element_bytes(element, image.bytes, sizeof(T), hipMemcpyHostToDevice);
      return;
    }
  }
#endif
  *element = value;
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

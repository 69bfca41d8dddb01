// Allocates raw memory on the device.
#pragma once

#include <thrust/device_ptr.h>
#include <thrust/memory.h>

#include <cstdlib>

THRUST_NS_PREFIX
namespace thrust {

/// Allocates uninitialised device memory for `count` objects, which device_free must free. Returns a null pointer if
/// `count` is 0, and throws std::bad_alloc if memory runs out.
///
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(100);
///     thrust::device_free(memory);
template <class T>
device_ptr<T> device_malloc(std::size_t count) {
  const detail::named_call named("thrust::device_malloc");
  if (count > static_cast<std::size_t>(PTRDIFF_MAX) / sizeof(T)) {
    detail::fail<system::detail::bad_alloc>("no memory is large enough for this count");
  }
  if (count == 0) return nullptr;
  constexpr bool malloc_aligns = RAMJET_DEVICE_IS_GPU || alignof(T) <= alignof(std::max_align_t);
  void* const address = malloc_aligns ? thrust::malloc(device_system_tag(), count * sizeof(T)).get()
                                      : std::aligned_alloc(alignof(T), count * sizeof(T));
  if (address == nullptr) detail::fail<system::detail::bad_alloc>("the host is out of memory");
  return device_ptr<T>(static_cast<T*>(address));
}

/// Allocates `bytes` of untyped device memory, with the same rules as `device_malloc<T>`.
inline device_ptr<void> device_malloc(std::size_t bytes) { return thrust::device_malloc<char>(bytes); }

}  // namespace thrust
THRUST_NS_POSTFIX

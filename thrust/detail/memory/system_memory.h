// The names of pointers, allocators, resources and vectors that each system has in its own namespace.
#pragma once

#include <thrust/detail/memory/system_resource.h>
#include <thrust/memory.h>
#include <thrust/mr/allocator.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T, class Allocator>
class vector_base;

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Expands inside a system's namespace, where `tag` names that system. For example, `omp::pointer` and `omp::vector` are
// to the omp system what `device_ptr` and `device_vector` are to the device system. Using a vector requires the
// system's vector.h.
#define RAMJET_DEFINE_SYSTEM_MEMORY                                                                          \
  template <class T>                                                                                         \
  using pointer = thrust::detail::tagged_pointer<T, tag>;                                                    \
  template <class T>                                                                                         \
  using universal_pointer = thrust::detail::shared_pointer<T, tag>;                                          \
  template <class T>                                                                                         \
  using universal_host_pinned_pointer = universal_pointer<T>;                                                \
  template <class T>                                                                                         \
  using reference = tagged_reference<T, tag>;                                                                \
                                                                                                             \
  using memory_resource = thrust::detail::own_resource<tag>;                                                 \
  using universal_memory_resource = thrust::detail::universal_resource_of<tag>;                              \
  using universal_host_pinned_memory_resource = thrust::detail::pinned_resource_of<tag>;                     \
                                                                                                             \
  template <class T>                                                                                         \
  using allocator = thrust::detail::default_allocator_of<T, tag>;                                            \
  template <class T>                                                                                         \
  using universal_allocator = thrust::detail::universal_allocator_of<T, tag>;                                \
  template <class T>                                                                                         \
  using universal_host_pinned_allocator = thrust::detail::pinned_allocator_of<T, tag>;                       \
                                                                                                             \
  template <class T, class Allocator = allocator<T>>                                                         \
  using vector = thrust::detail::vector_base<T, Allocator>;                                                  \
  template <class T, class Allocator = universal_allocator<T>>                                               \
  using universal_vector = vector<T, Allocator>;                                                             \
  template <class T>                                                                                         \
  using universal_host_pinned_vector = vector<T, universal_host_pinned_allocator<T>>;                        \
                                                                                                             \
  /** Allocates uninitialised bytes, or `count` objects, in this system. */                                  \
  THRUST_HOST_DEVICE inline pointer<void> malloc(std::size_t bytes) { return thrust::malloc(tag(), bytes); } \
  template <class T>                                                                                         \
  THRUST_HOST_DEVICE pointer<T> malloc(std::size_t count) {                                                  \
    return thrust::malloc<T>(tag(), count);                                                                  \
  }                                                                                                          \
  /** Frees memory that malloc returned. */                                                                  \
  THRUST_HOST_DEVICE inline void free(pointer<void> block) { thrust::free(tag(), block); }

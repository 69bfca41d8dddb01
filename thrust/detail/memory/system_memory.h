// The names of pointers, allocators, resources and vectors that each system has in its own namespace.
#pragma once

#include <thrust/detail/memory/system_resource.h>
#include <thrust/memory.h>
#include <thrust/mr/allocator.h>

namespace thrust::detail {

template <class T, class Allocator>
class vector_base;

}  // namespace thrust::detail

// Stands in a system's namespace, where `tag` is that system's. Each name means what the one of the same stem in
// namespace thrust means for the device system. Using a vector takes the system's vector.h.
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
  using allocator = thrust::detail::own_allocator<T, tag>;                                                   \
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
  /** Allocates bytes, or room for `count` objects, in this system. */                                       \
  THRUST_HOST_DEVICE inline pointer<void> malloc(std::size_t bytes) { return thrust::malloc(tag(), bytes); } \
  template <class T>                                                                                         \
  THRUST_HOST_DEVICE pointer<T> malloc(std::size_t count) {                                                  \
    return thrust::malloc<T>(tag(), count);                                                                  \
  }                                                                                                          \
  /** Gives back what malloc gave. */                                                                        \
  THRUST_HOST_DEVICE inline void free(pointer<void> block) { thrust::free(tag(), block); }

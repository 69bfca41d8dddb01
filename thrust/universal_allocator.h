// Allocators of memory that both the host and the device can use.
#pragma once

#include <thrust/detail/memory/system_allocator.h>

namespace thrust {

/// Points to such memory. Algorithms run on the device, and the host dereferences it to a real reference.
template <class T>
using universal_ptr = detail::shared_pointer<T, device_system_tag>;

template <class T>
using universal_host_pinned_ptr = universal_ptr<T>;

/// On a GPU, allocates managed memory, which moves to the side that uses it.
template <class T>
using universal_allocator = detail::universal_allocator_of<T, device_system_tag>;

/// On a GPU, allocates pinned host memory.
template <class T>
using universal_host_pinned_allocator = detail::pinned_allocator_of<T, device_system_tag>;

}  // namespace thrust

// Allocators of memory that both the host and the device can use.
#pragma once

#include <thrust/detail/memory/system_allocator.h>

THRUST_NS_PREFIX
namespace thrust {

/// A pointer to memory that both the host and the device can access. Algorithms on it run on the device, and
/// dereferencing it gives a plain `T&`.
template <class T>
using universal_ptr = detail::shared_pointer<T, device_system_tag>;

template <class T>
using universal_host_pinned_ptr = universal_ptr<T>;

/// On a GPU, allocates managed memory, which migrates to the processor that accesses it.
template <class T>
using universal_allocator = detail::universal_allocator_of<T, device_system_tag>;

/// On a GPU, allocates pinned host memory.
template <class T>
using universal_host_pinned_allocator = detail::pinned_allocator_of<T, device_system_tag>;

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

// The memory resources of the device system.
#pragma once

#include <thrust/detail/memory/system_resource.h>

THRUST_NS_PREFIX
namespace thrust {

/// The resource of the device system's memory. On a GPU it allocates device memory.
///
///     thrust::device_memory_resource resource;
///     resource.deallocate(resource.allocate(64), 64);
using device_memory_resource = detail::own_resource<device_system_tag>;

/// On a GPU, this resource allocates managed memory.
using universal_memory_resource = detail::universal_resource_of<device_system_tag>;

/// On a GPU, this resource allocates pinned host memory.
using universal_host_pinned_memory_resource = detail::pinned_resource_of<device_system_tag>;

}  // namespace thrust
THRUST_NS_POSTFIX

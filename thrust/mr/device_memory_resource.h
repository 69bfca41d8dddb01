// The resources of the device system's memory.
#pragma once

#include <thrust/detail/memory/system_resource.h>

namespace thrust {

/// On a GPU, these three allocate device memory, managed memory and pinned host memory.
using device_memory_resource = detail::own_resource<device_system_tag>;
using universal_memory_resource = detail::universal_resource_of<device_system_tag>;
using universal_host_pinned_memory_resource = detail::pinned_resource_of<device_system_tag>;

}  // namespace thrust

// thrust::host_memory_resource.
#pragma once

#include <thrust/detail/memory/system_resource.h>

THRUST_NS_PREFIX
namespace thrust {

/// The resource of the host system's memory. Its pointers carry that system's tag.
using host_memory_resource = detail::own_resource<host_system_tag>;

}  // namespace thrust
THRUST_NS_POSTFIX

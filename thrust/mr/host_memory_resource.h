// thrust::host_memory_resource.
#pragma once

#include <thrust/detail/memory/system_resource.h>

namespace thrust {

/// The memory of the host system, as pointers with its tag.
using host_memory_resource = detail::own_resource<host_system_tag>;

}  // namespace thrust

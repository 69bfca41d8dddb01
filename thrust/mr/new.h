// The resource of the host's heap.
#pragma once

#include <thrust/detail/memory/system_resource.h>

namespace thrust::mr {

/// Allocates with the global operator new. Unlike new_delete_resource, it can be derived from.
class new_delete_resource_base : public thrust::detail::system_resource<void*, thrust::detail::host_memory> {};

class new_delete_resource final : public new_delete_resource_base {};

}  // namespace thrust::mr

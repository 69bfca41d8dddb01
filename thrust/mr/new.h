// The memory resource of the host's heap.
#pragma once

#include <thrust/detail/memory/system_resource.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// The implementation of new_delete_resource, which is not final and so can be derived from.
class new_delete_resource_base : public thrust::detail::system_resource<void*, thrust::detail::host_memory> {};

/// A memory resource that allocates host memory with the global operator new.
///
///     thrust::mr::new_delete_resource heap;
///     void* block = heap.allocate(100, 64);  // The address is a multiple of 64.
///     heap.deallocate(block, 100, 64);
class new_delete_resource final : public new_delete_resource_base {};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

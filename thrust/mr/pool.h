// thrust::mr::unsynchronized_pool_resource.
#pragma once

#include <thrust/host_vector.h>  // programs written for Thrust get it from here
#include <thrust/mr/detail/pool.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// A memory resource that keeps freed blocks for later requests, instead of returning them to `Upstream`. Only one
/// thread may use it at a time. Destroying it frees all its memory.
///
/// Its constructor optionally takes a pointer to the upstream resource, which defaults to the global one, and
/// pool_options. detail::pool declares its members.
///
///     thrust::mr::unsynchronized_pool_resource<thrust::device_memory_resource> pool;
///     auto block = pool.allocate(64);
///     pool.deallocate(block, 64);
///     auto reused = pool.allocate(64);  // reused is block
template <class Upstream>
class unsynchronized_pool_resource final : public thrust::detail::plain_pool<Upstream, thrust::detail::no_mutex> {
 public:
  using thrust::detail::plain_pool<Upstream, thrust::detail::no_mutex>::plain_pool;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

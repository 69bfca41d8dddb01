// thrust::mr::disjoint_unsynchronized_pool_resource.
#pragma once

#include <thrust/host_vector.h>  // programs written for Thrust get it from here
#include <thrust/mr/detail/pool.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// An unsynchronized_pool_resource that keeps its records in memory from `Bookkeeper`, which the host must be able to
/// access. detail::pool declares its members.
///
///     using heap = thrust::mr::new_delete_resource;
///     thrust::mr::disjoint_unsynchronized_pool_resource<thrust::device_memory_resource, heap> pool;
///     pool.deallocate(pool.allocate(64), 64);
template <class Upstream, class Bookkeeper>
class disjoint_unsynchronized_pool_resource final
    : public thrust::detail::pool<Upstream, Bookkeeper, thrust::detail::no_mutex> {
 public:
  using thrust::detail::pool<Upstream, Bookkeeper, thrust::detail::no_mutex>::pool;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

// thrust::mr::disjoint_synchronized_pool_resource.
#pragma once

#include <thrust/mr/disjoint_pool.h>

#include <mutex>

THRUST_NS_PREFIX
namespace thrust::mr {

/// A disjoint_unsynchronized_pool_resource with a mutex, so that threads may share it.
///
///     using heap = thrust::mr::new_delete_resource;
///     thrust::mr::disjoint_synchronized_pool_resource<thrust::device_memory_resource, heap> pool;
///     pool.deallocate(pool.allocate(64), 64);
template <class Upstream, class Bookkeeper>
class disjoint_synchronized_pool_resource : public thrust::detail::pool<Upstream, Bookkeeper, std::mutex> {
 public:
  using thrust::detail::pool<Upstream, Bookkeeper, std::mutex>::pool;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

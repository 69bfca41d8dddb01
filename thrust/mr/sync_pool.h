// thrust::mr::synchronized_pool_resource.
#pragma once

#include <thrust/mr/pool.h>

#include <mutex>

THRUST_NS_PREFIX
namespace thrust::mr {

/// An unsynchronized_pool_resource with a mutex, so that threads may share it.
///
///     thrust::mr::synchronized_pool_resource<thrust::device_memory_resource> pool;
///     pool.deallocate(pool.allocate(64), 64);
template <class Upstream>
class synchronized_pool_resource : public thrust::detail::plain_pool<Upstream, std::mutex> {
 public:
  using thrust::detail::plain_pool<Upstream, std::mutex>::plain_pool;
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

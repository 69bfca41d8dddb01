// thrust::mr::synchronized_pool_resource.
#pragma once

#include <thrust/mr/pool.h>

namespace thrust::mr {

/// An unsynchronized_pool_resource that threads may share.
template <class Upstream>
class synchronized_pool_resource : public thrust::detail::plain_pool<Upstream, std::mutex> {
 public:
  using thrust::detail::plain_pool<Upstream, std::mutex>::plain_pool;
};

}  // namespace thrust::mr

// thrust::mr::disjoint_synchronized_pool_resource.
#pragma once

#include <thrust/mr/disjoint_pool.h>

namespace thrust::mr {

/// A disjoint_unsynchronized_pool_resource that threads may share.
template <class Upstream, class Bookkeeper>
class disjoint_synchronized_pool_resource : public thrust::detail::pool<Upstream, Bookkeeper, std::mutex> {
 public:
  using thrust::detail::pool<Upstream, Bookkeeper, std::mutex>::pool;
};

}  // namespace thrust::mr

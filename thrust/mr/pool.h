// thrust::mr::unsynchronized_pool_resource.
#pragma once

#include <thrust/host_vector.h>  // programs written for Thrust get it from here
#include <thrust/mr/detail/pool.h>

namespace thrust::mr {

/// Keeps the memory that it takes from `Upstream` for later requests, for one thread at a time. It is constructed from
/// a pointer to the resource, by default the global one, and from pool_options. See detail::pool for its members.
template <class Upstream>
class unsynchronized_pool_resource final : public thrust::detail::plain_pool<Upstream, thrust::detail::no_mutex> {
 public:
  using thrust::detail::plain_pool<Upstream, thrust::detail::no_mutex>::plain_pool;
};

}  // namespace thrust::mr

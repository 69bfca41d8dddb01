// thrust::mr::tls_pool.
#pragma once

#include <thrust/mr/pool.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// Returns the calling thread's own pool. The first call in a thread must pass `upstream`, which must outlive the
/// thread; later calls ignore it. `Bookkeeper` is not used, except that each type gets a separate pool.
///
///     auto& pool = thrust::mr::tls_pool(thrust::mr::get_global_resource<thrust::mr::new_delete_resource>());
///     pool.deallocate(pool.allocate(64), 64);
template <class Upstream, class Bookkeeper = void>
unsynchronized_pool_resource<Upstream>& tls_pool(Upstream* upstream = nullptr) {
  const thrust::detail::named_call call("thrust::mr::tls_pool");
  static thread_local unsynchronized_pool_resource<Upstream> resource(upstream);
  return resource;
}

}  // namespace thrust::mr
THRUST_NS_POSTFIX

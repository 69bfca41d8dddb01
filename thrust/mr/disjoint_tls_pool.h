// thrust::mr::tls_disjoint_pool.
#pragma once

#include <thrust/mr/disjoint_pool.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// Returns the calling thread's own disjoint pool. The first call in a thread must pass both resources, which must
/// outlive the thread; later calls ignore them.
///
///     auto* heap = thrust::mr::get_global_resource<thrust::mr::new_delete_resource>();
///     auto& pool = thrust::mr::tls_disjoint_pool(heap, heap);
///     pool.deallocate(pool.allocate(64), 64);
template <class Upstream, class Bookkeeper>
disjoint_unsynchronized_pool_resource<Upstream, Bookkeeper>& tls_disjoint_pool(Upstream* upstream = nullptr,
                                                                               Bookkeeper* bookkeeper = nullptr) {
  const thrust::detail::named_call call("thrust::mr::tls_disjoint_pool");
  static thread_local disjoint_unsynchronized_pool_resource<Upstream, Bookkeeper> resource(upstream, bookkeeper);
  return resource;
}

}  // namespace thrust::mr
THRUST_NS_POSTFIX

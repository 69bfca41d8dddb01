// thrust::mr::tls_disjoint_pool.
#pragma once

#include <thrust/mr/disjoint_pool.h>

namespace thrust::mr {

/// The calling thread's own disjoint pool. Its first call must name both resources, which must outlive the thread;
/// later ones ignore them.
template <class Upstream, class Bookkeeper>
disjoint_unsynchronized_pool_resource<Upstream, Bookkeeper>& tls_disjoint_pool(Upstream* upstream = nullptr,
                                                                               Bookkeeper* bookkeeper = nullptr) {
  const thrust::detail::named_call call("thrust::mr::tls_disjoint_pool");
  static thread_local disjoint_unsynchronized_pool_resource<Upstream, Bookkeeper> own(upstream, bookkeeper);
  return own;
}

}  // namespace thrust::mr

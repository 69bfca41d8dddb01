// thrust::mr::tls_pool.
#pragma once

#include <thrust/mr/pool.h>

namespace thrust::mr {

/// The calling thread's own pool. Its first call must name `upstream`, which must outlive the thread; later ones
/// ignore it. The second template argument only tells pools apart.
template <class Upstream, class Bookkeeper = void>
unsynchronized_pool_resource<Upstream>& tls_pool(Upstream* upstream = nullptr) {
  const thrust::detail::named_call call("thrust::mr::tls_pool");
  static thread_local unsynchronized_pool_resource<Upstream> own(upstream);
  return own;
}

}  // namespace thrust::mr

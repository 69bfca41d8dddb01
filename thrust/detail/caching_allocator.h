// A private path of Thrust that programs include for its ready-made caching allocator.
#pragma once

#include <thrust/mr/allocator.h>
#include <thrust/mr/device_memory_resource.h>
#include <thrust/mr/disjoint_tls_pool.h>
#include <thrust/mr/new.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns an allocator on the calling thread's own pool of device memory. The pool knows only one device.
inline auto single_device_tls_caching_allocator() {
  auto& pool = mr::tls_disjoint_pool(mr::get_global_resource<device_memory_resource>(),
                                     mr::get_global_resource<mr::new_delete_resource>());
  return mr::allocator<char, std::remove_reference_t<decltype(pool)>>(&pool);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

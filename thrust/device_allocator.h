// The allocator and the memory resource that return a device_ptr.
#pragma once

#include <thrust/detail/memory/retagging_resource.h>
#include <thrust/device_ptr.h>
#include <thrust/mr/allocator.h>
#include <thrust/mr/device_memory_resource.h>

THRUST_NS_PREFIX
namespace thrust {

/// A memory resource that allocates from `Upstream`, and returns the memory as a `device_ptr<void>`. Unless it is given
/// a resource, it uses the global `Upstream`.
template <class Upstream>
class device_ptr_memory_resource final : public detail::retagging_resource<Upstream, device_ptr<void>> {
 public:
  using detail::retagging_resource<Upstream, device_ptr<void>>::retagging_resource;
};

/// The default allocator of device_vector. On a GPU each block comes from hipMalloc, and a deallocated block may be
/// cached for reuse: see hip::set_vector_cache_limit.
///
///     thrust::device_allocator<int> allocator;
///     thrust::device_ptr<int> memory = allocator.allocate(100);
///     allocator.deallocate(memory, 100);
template <class T>
class device_allocator : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::cached> {
 public:
  template <class Other>
  struct rebind {
    using other = device_allocator<Other>;
  };

  /// The allocator is stateless, so all instances are equal.
  device_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_allocator(const device_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust
THRUST_NS_POSTFIX

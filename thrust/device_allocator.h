// The allocator and the memory resource that hand out device_ptrs.
#pragma once

#include <thrust/detail/memory/retagging_resource.h>
#include <thrust/device_ptr.h>
#include <thrust/mr/allocator.h>
#include <thrust/mr/device_memory_resource.h>

namespace thrust {

/// Hands out the memory of `Upstream`, by default of the global one, as device_ptrs.
template <class Upstream>
class device_ptr_memory_resource final : public detail::retagging_resource<Upstream, device_ptr<void>> {
 public:
  using detail::retagging_resource<Upstream, device_ptr<void>>::retagging_resource;
};

/// The default allocator of device_vector. On a GPU it calls hipMalloc.
template <class T>
class device_allocator : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_allocator<Other>;
  };

  /// All of them are equal, and hold nothing.
  device_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_allocator(const device_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust

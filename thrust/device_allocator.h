// thrust::device_allocator.
#pragma once

#include <thrust/detail/system_allocator.h>
#include <thrust/device_ptr.h>

namespace thrust {

/// The default allocator of device_vector. On a GPU it calls hipMalloc.
template <class T>
class device_allocator : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_allocator<Other>;
  };

  device_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_allocator(const device_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust

// thrust::device_new_allocator.
#pragma once

#include <thrust/detail/memory/system_allocator.h>
#include <thrust/device_ptr.h>

namespace thrust {

/// Allocates device memory. As an allocator must, it leaves constructing and destroying to the container.
template <class T>
class device_new_allocator : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_new_allocator<Other>;
  };

  /// All of them are equal, and hold nothing.
  device_new_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_new_allocator(const device_new_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust

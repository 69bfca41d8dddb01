// thrust::device_malloc_allocator.
#pragma once

#include <thrust/detail/memory/system_allocator.h>
#include <thrust/device_ptr.h>

namespace thrust {

/// Allocates as device_malloc does. Classes derive from it to change a part of its behaviour.
template <class T>
class device_malloc_allocator
    : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_malloc_allocator<Other>;
  };

  /// All of them are equal, and hold nothing.
  device_malloc_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_malloc_allocator(const device_malloc_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust

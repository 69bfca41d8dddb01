// thrust::device_make_unique.
#pragma once

#include <thrust/allocate_unique.h>
#include <thrust/device_allocator.h>
#include <thrust/device_new.h>

namespace thrust {

/// A std::unique_ptr to a copy, on the device, of `T(args...)`. Its `get()` is a device_ptr.
template <class T, class... Args>
RAMJET_HOST_API auto device_make_unique(Args&&... args) {
  const detail::named_call named("thrust::device_make_unique");
  auto object = thrust::allocate_unique<T>(device_allocator<T>(), std::forward<Args>(args)...);
  if constexpr (std::is_trivially_destructible_v<T>) {
    // Thrust's type, which programs may spell out. Its deleter destroys nothing, so it serves no other objects.
    using deleter_type = uninitialized_allocator_delete<T, device_allocator<T>>;
    return std::unique_ptr<T, deleter_type>(object.release(), deleter_type(device_allocator<T>()));
  } else {
    return object;
  }
}

}  // namespace thrust

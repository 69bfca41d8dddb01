// thrust::device_make_unique.
#pragma once

#include <thrust/allocate_unique.h>
#include <thrust/device_allocator.h>
#include <thrust/device_new.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust {

/// Constructs `T(args...)`, copies it to the device, and returns a std::unique_ptr that owns the copy. Its `get()`
/// returns a device_ptr.
///
///     auto object = thrust::device_make_unique<int>(7);  // *object.get() is 7
template <class T, class... Args>
RAMJET_HOST_API auto device_make_unique(Args&&... args) {
  const detail::named_call named("thrust::device_make_unique");
  auto object = thrust::allocate_unique<T>(device_allocator<T>(), std::forward<Args>(args)...);
  if constexpr (std::is_trivially_destructible_v<T>) {
    // This is Thrust's return type, which programs may spell out. Its deleter calls no destructor, so it is used only
    // for a trivially destructible type.
    using deleter_type = uninitialized_allocator_delete<T, device_allocator<T>>;
    return std::unique_ptr<T, deleter_type>(object.release(), deleter_type(device_allocator<T>()));
  } else {
    return object;
  }
}

}  // namespace thrust
THRUST_NS_POSTFIX

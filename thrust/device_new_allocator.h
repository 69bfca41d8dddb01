// thrust::device_new_allocator.
#pragma once

#include <thrust/detail/memory/system_allocator.h>
#include <thrust/device_ptr.h>

THRUST_NS_PREFIX
namespace thrust {

/// An allocator of device memory. Unlike device_new it constructs nothing, because that is the container's job.
///
///     thrust::device_vector<int, thrust::device_new_allocator<int>> items(2, 7);  // items is {7, 7}
template <class T>
class device_new_allocator : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_new_allocator<Other>;
  };

  /// The allocator is stateless, so all instances are equal.
  device_new_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_new_allocator(const device_new_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_delete.h>
#include <thrust/device_new.h>
#endif

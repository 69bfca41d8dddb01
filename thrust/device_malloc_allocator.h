// thrust::device_malloc_allocator.
#pragma once

#include <thrust/detail/memory/system_allocator.h>
#include <thrust/device_ptr.h>

THRUST_NS_PREFIX
namespace thrust {

/// An allocator of uninitialised device memory, as device_malloc gives. Derive from it to override single members, such
/// as `allocate`.
///
///     thrust::device_vector<int, thrust::device_malloc_allocator<int>> items(2, 7);  // items is {7, 7}
template <class T>
class device_malloc_allocator
    : public detail::system_allocator<device_ptr<T>, detail::memory_of<device_system_tag>::own> {
 public:
  template <class Other>
  struct rebind {
    using other = device_malloc_allocator<Other>;
  };

  /// The allocator is stateless, so all instances are equal.
  device_malloc_allocator() = default;

  template <class Other>
  THRUST_HOST_DEVICE constexpr device_malloc_allocator(const device_malloc_allocator<Other>& /*other*/) noexcept {}
};

}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#endif

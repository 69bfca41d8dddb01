// thrust::device_vector.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/device_allocator.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/system/cuda/memory_resource.h>  // programs count on getting it from here

namespace thrust {

/// A vector in the device's memory. See detail::vector_base for its members, and device_reference for its elements.
template <class T, class Allocator = device_allocator<T>>
class device_vector : public detail::vector_base<T, Allocator> {
  using base = detail::vector_base<T, Allocator>;

 public:
  using base::base;
  using base::operator=;

  // Written out, since implicit members would lack the tag.
  device_vector() = default;
  RAMJET_HOST_API device_vector(const device_vector&) = default;
  device_vector(device_vector&&) noexcept = default;
  RAMJET_HOST_API ~device_vector() = default;
  RAMJET_HOST_API device_vector& operator=(const device_vector&) = default;
  RAMJET_HOST_API device_vector& operator=(device_vector&&) = default;  // NOLINT(performance-noexcept-move-constructor)

  /// From another kind of vector with the same allocator.
  RAMJET_HOST_API device_vector(const base& other) : base(other) {}
};

/// Exchanges the contents, and moves no element.
template <class T, class Allocator>
void swap(device_vector<T, Allocator>& left, device_vector<T, Allocator>& right) noexcept(noexcept(left.swap(right))) {
  left.swap(right);
}

}  // namespace thrust

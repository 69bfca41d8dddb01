// thrust::host_vector.
#pragma once

#include <thrust/detail/compatibility/customary_headers.h>
#include <thrust/detail/vector/comparison.h>

namespace thrust {

/// A vector in the host's memory. See detail::vector_base for its members.
template <class T, class Allocator = std::allocator<T>>
class host_vector : public detail::vector_base<T, Allocator> {
  using base = detail::vector_base<T, Allocator>;

 public:
  using base::base;
  using base::operator=;

  // Written out, since implicit members would lack the tag.
  host_vector() = default;
  RAMJET_HOST_API host_vector(const host_vector&) = default;
  host_vector(host_vector&&) noexcept = default;
  RAMJET_HOST_API ~host_vector() = default;
  RAMJET_HOST_API host_vector& operator=(const host_vector&) = default;
  RAMJET_HOST_API host_vector& operator=(host_vector&&) = default;  // NOLINT(performance-noexcept-move-constructor)

  /// From another kind of vector with the same allocator.
  RAMJET_HOST_API host_vector(const base& other) : base(other) {}
};

/// Exchanges the contents, and moves no element.
template <class T, class Allocator>
void swap(host_vector<T, Allocator>& left, host_vector<T, Allocator>& right) noexcept(noexcept(left.swap(right))) {
  left.swap(right);
}

}  // namespace thrust

// thrust::host_vector.
#pragma once

#include <thrust/detail/compatibility/customary_headers.h>
#include <thrust/detail/vector/comparison.h>

THRUST_NS_PREFIX
namespace thrust {

/// A resizable array in host memory, with the interface of std::vector. detail::vector_base declares its members.
///
/// Algorithms on its iterators run on the host system, and copying between it and a device_vector transfers the
/// elements. As with std::vector, a reallocation invalidates iterators and pointers.
///
///     thrust::device_vector<int> on_device{4, 9};
///     thrust::host_vector<int> items = on_device;  // items is {4, 9}
template <class T, class Allocator = std::allocator<T>>
class host_vector : public detail::vector_base<T, Allocator> {
  using base = detail::vector_base<T, Allocator>;

 public:
  using base::base;
  using base::operator=;

  // The special members are declared here because implicit ones would lack the ABI tag of RAMJET_HOST_API.
  host_vector() = default;
  RAMJET_HOST_API host_vector(const host_vector&) = default;
  host_vector(host_vector&&) noexcept = default;
  RAMJET_HOST_API ~host_vector() = default;
  RAMJET_HOST_API host_vector& operator=(const host_vector&) = default;
  RAMJET_HOST_API host_vector& operator=(host_vector&&) = default;  // NOLINT(performance-noexcept-move-constructor)

  /// Copies another kind of Thrust vector that has the same allocator type.
  RAMJET_HOST_API host_vector(const base& other) : base(other) {}
};

template <class T>
host_vector(std::initializer_list<T>) -> host_vector<T>;
template <class T, class Allocator, class = typename Allocator::value_type>
host_vector(std::initializer_list<T>, Allocator) -> host_vector<T, Allocator>;
template <class T>
host_vector(std::size_t, T) -> host_vector<T>;
template <class T, class Allocator>
host_vector(std::size_t, T, Allocator) -> host_vector<T, Allocator>;
template <class Iterator, class = detail::category_of_t<Iterator>>
host_vector(Iterator, Iterator) -> host_vector<iterator_value_t<Iterator>>;
template <class Iterator, class Allocator, class = detail::category_of_t<Iterator>>
host_vector(Iterator, Iterator, Allocator) -> host_vector<iterator_value_t<Iterator>, Allocator>;
template <class T, class Allocator>
host_vector(std::vector<T, Allocator>) -> host_vector<T>;
template <class T, class Allocator>
host_vector(const detail::vector_base<T, Allocator>&) -> host_vector<T>;

/// Swaps the storage of the two vectors, without copying any element.
template <class T, class Allocator>
void swap(host_vector<T, Allocator>& left, host_vector<T, Allocator>& right) noexcept(noexcept(left.swap(right))) {
  left.swap(right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/device_vector.h>
#endif

// thrust::device_vector.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/device_allocator.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/system/cuda/memory_resource.h>  // programs count on getting it from here

THRUST_NS_PREFIX
namespace thrust {

/// A resizable array in device memory, with the interface of std::vector. detail::vector_base declares its members.
///
/// Algorithms on its iterators run on the device, and copying between it and a host vector transfers the elements.
/// Indexing returns a device_reference, which on the host costs a copy and a synchronisation for each access. As with
/// std::vector, a reallocation invalidates iterators and pointers.
///
///     std::vector<int> on_host{4, 9};
///     thrust::device_vector<int> items = on_host;
///     items.push_back(1);  // items is {4, 9, 1}
template <class T, class Allocator = device_allocator<T>>
class device_vector : public detail::vector_base<T, Allocator> {
  using base = detail::vector_base<T, Allocator>;

 public:
  using base::base;
  using base::operator=;

  // The special members are declared here because implicit ones would lack the ABI tag of RAMJET_HOST_API.
  device_vector() = default;
  RAMJET_HOST_API device_vector(const device_vector&) = default;
  device_vector(device_vector&&) noexcept = default;
  RAMJET_HOST_API ~device_vector() = default;
  RAMJET_HOST_API device_vector& operator=(const device_vector&) = default;
  RAMJET_HOST_API device_vector& operator=(device_vector&&) = default;  // NOLINT(performance-noexcept-move-constructor)

  /// Copies another kind of Thrust vector that has the same allocator type.
  RAMJET_HOST_API device_vector(const base& other) : base(other) {}
};

template <class T>
device_vector(std::initializer_list<T>) -> device_vector<T>;
template <class T, class Allocator, class = typename Allocator::value_type>
device_vector(std::initializer_list<T>, Allocator) -> device_vector<T, Allocator>;
template <class T>
device_vector(std::size_t, T) -> device_vector<T>;
template <class T, class Allocator>
device_vector(std::size_t, T, Allocator) -> device_vector<T, Allocator>;
template <class Iterator, class = detail::category_of_t<Iterator>>
device_vector(Iterator, Iterator) -> device_vector<iterator_value_t<Iterator>>;
template <class Iterator, class Allocator, class = detail::category_of_t<Iterator>>
device_vector(Iterator, Iterator, Allocator) -> device_vector<iterator_value_t<Iterator>, Allocator>;
template <class T, class Allocator>
device_vector(std::vector<T, Allocator>) -> device_vector<T>;
template <class T, class Allocator>
device_vector(const detail::vector_base<T, Allocator>&) -> device_vector<T>;

/// Swaps the storage of the two vectors, without copying any element.
template <class T, class Allocator>
void swap(device_vector<T, Allocator>& left, device_vector<T, Allocator>& right) noexcept(noexcept(left.swap(right))) {
  left.swap(right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <thrust/mr/host_memory_resource.h>
#include <thrust/mr/new.h>
#endif

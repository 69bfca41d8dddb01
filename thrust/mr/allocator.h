// Allocators that take their memory from a memory resource.
#pragma once

#include <thrust/mr/polymorphic_adaptor.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// The type that `Pointer` dereferences to. Unlike std::iterator_traits, this accepts a pointer to void.
template <class Pointer>
struct reference_of : type_tag<typename Pointer::reference> {};
template <class T>
struct reference_of<T*> : std::add_lvalue_reference<T> {};

}  // namespace thrust::detail

namespace thrust::mr {

/// An allocator that uses a memory resource, which must outlive every allocation. It propagates when a container is
/// assigned or swapped.
///
///     thrust::mr::new_delete_resource heap;
///     thrust::host_vector<int, thrust::mr::allocator<int, thrust::mr::new_delete_resource>> items(2, 7, &heap);
///     // items is {7, 7}
template <class T, class Resource>
class allocator : validator<Resource> {
 public:
  using value_type = T;
  using void_pointer = typename Resource::pointer;
  using pointer = thrust::detail::rebind_pointer_t<void_pointer, T>;
  using const_pointer = thrust::detail::rebind_pointer_t<void_pointer, const T>;
  using reference = typename thrust::detail::reference_of<pointer>::type;
  using const_reference = typename thrust::detail::reference_of<const_pointer>::type;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using propagate_on_container_copy_assignment = std::true_type;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  template <class Other>
  struct rebind {
    using other = allocator<Other, Resource>;
  };

  /// Allocates from `source`, or from the resource of another allocator.
  THRUST_HOST_DEVICE allocator(Resource* source) : resource_(source) {}

  template <class Other>
  THRUST_HOST_DEVICE allocator(const allocator<Other, Resource>& other) : resource_(other.resource()) {}

  /// Allocates uninitialised memory for `count` elements. Throws std::bad_alloc if memory runs out.
  [[nodiscard]] pointer allocate(size_type count) {
    const thrust::detail::named_call call("thrust::mr::allocator::allocate");
    if (count > max_size()) thrust::detail::fail<system::detail::bad_alloc>("the count is past max_size()");
    return static_cast<pointer>(thrust::detail::checked_resource(resource_)->allocate(count * sizeof(T), alignof(T)));
  }

  /// Frees memory that `allocate(count)` returned.
  void deallocate(pointer address, size_type count) noexcept {
    resource_->deallocate(static_cast<void_pointer>(address), count * sizeof(T), alignof(T));
  }

  /// Returns the largest count that `allocate` accepts.
  [[nodiscard]] THRUST_HOST_DEVICE size_type max_size() const noexcept {
    return static_cast<size_type>(PTRDIFF_MAX) / sizeof(T);
  }

  /// Returns the memory resource.
  [[nodiscard]] THRUST_HOST_DEVICE Resource* resource() const noexcept { return resource_; }

 private:
  Resource* resource_;
};

/// Returns whether the allocators' resources are equal.
template <class Left, class Right, class Resource>
THRUST_HOST_DEVICE bool operator==(const allocator<Left, Resource>& left,
                                   const allocator<Right, Resource>& right) noexcept {
  return *left.resource() == *right.resource();
}

/// Returns whether the allocators' resources differ.
template <class Left, class Right, class Resource>
THRUST_HOST_DEVICE bool operator!=(const allocator<Left, Resource>& left,
                                   const allocator<Right, Resource>& right) noexcept {
  return !(left == right);
}

/// An allocator whose type does not depend on the resource. It works with any resource that returns this `Pointer` to
/// void, through a polymorphic_adaptor_resource.
template <class T, class Pointer>
using polymorphic_allocator = allocator<T, polymorphic_adaptor_resource<Pointer>>;

/// A default-constructible allocator that uses the global instance of `Resource`.
template <class T, class Resource>
class stateless_resource_allocator : public allocator<T, Resource> {
 public:
  template <class Other>
  struct rebind {
    using other = stateless_resource_allocator<Other, Resource>;
  };

  /// Uses the global resource, so all instances are equal.
  stateless_resource_allocator() : allocator<T, Resource>(mr::get_global_resource<Resource>()) {}

  template <class Other>
  THRUST_HOST_DEVICE stateless_resource_allocator(const stateless_resource_allocator<Other, Resource>& other)
      : allocator<T, Resource>(other) {}
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

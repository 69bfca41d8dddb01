// The interface of memory resources.
#pragma once

#include <thrust/detail/config.h>

#include <cstddef>

#define THRUST_MR_DEFAULT_ALIGNMENT alignof(std::max_align_t)

THRUST_NS_PREFIX
namespace thrust::mr {

/// The abstract base of memory resources, like std::pmr::memory_resource. `Pointer` is a pointer to void, and may be a
/// fancy pointer that carries a system tag.
template <class Pointer = void*>
class memory_resource {
 public:
  using pointer = Pointer;

  virtual ~memory_resource() = default;

  /// Allocates `bytes` at `alignment`, which must be a power of two. Throws std::bad_alloc if memory runs out.
  [[nodiscard]] pointer allocate(std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) {
    return do_allocate(bytes, alignment);
  }

  /// Frees `block`. `bytes` and `alignment` must be the values that it was allocated with.
  void deallocate(pointer block, std::size_t bytes, std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT) noexcept {
    do_deallocate(block, bytes, alignment);
  }

  /// Returns whether each resource can deallocate what the other allocated.
  [[nodiscard]] THRUST_HOST_DEVICE bool is_equal(const memory_resource& other) const noexcept {
    return do_is_equal(other);
  }

  /// A derived resource overrides these to implement `allocate`, `deallocate` and `is_equal`. By default, a resource
  /// equals only itself.
  virtual pointer do_allocate(std::size_t bytes, std::size_t alignment) = 0;
  virtual void do_deallocate(pointer block, std::size_t bytes, std::size_t alignment) = 0;
  THRUST_HOST_DEVICE virtual bool do_is_equal(const memory_resource& other) const noexcept { return this == &other; }
};

/// Returns whether both are the same object, or `is_equal` holds.
template <class Pointer>
THRUST_HOST_DEVICE bool operator==(const memory_resource<Pointer>& left,
                                   const memory_resource<Pointer>& right) noexcept {
  return &left == &right || left.is_equal(right);
}

/// Returns the negation of `==`.
template <class Pointer>
THRUST_HOST_DEVICE bool operator!=(const memory_resource<Pointer>& left,
                                   const memory_resource<Pointer>& right) noexcept {
  return !(left == right);
}

/// Returns the global instance of `Resource`, which is default-constructed on first use.
template <class Resource>
Resource* get_global_resource() {
  static Resource resource;
  return &resource;
}

}  // namespace thrust::mr
THRUST_NS_POSTFIX

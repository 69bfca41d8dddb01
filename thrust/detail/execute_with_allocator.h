// Policies that take their scratch memory from a user's allocator.
#pragma once

#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/pair.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail {

/// A policy of the system that `Base` belongs to. `Allocator`, which may be a reference, needs only `value_type`,
/// `allocate` and `deallocate`, with raw or tagged pointers.
template <class Allocator, template <class> class Base>
class execute_with_allocator : public Base<execute_with_allocator<Allocator, Base>>, public library_policy {
  using unit = typename std::remove_reference_t<Allocator>::value_type;

 public:
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit execute_with_allocator(Allocator allocator)
      : allocator_(std::forward<Allocator>(allocator)) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE execute_with_allocator(const Base<execute_with_allocator>& base, Allocator allocator)
      : Base<execute_with_allocator>(base), allocator_(std::forward<Allocator>(allocator)) {}

  THRUST_HOST_DEVICE std::remove_reference_t<Allocator>& get_allocator() { return allocator_; }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void* allocate_bytes(std::size_t bytes) {
    return thrust::raw_pointer_cast(allocator_.allocate(units(bytes)));
  }

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void deallocate_bytes(void* address, std::size_t bytes) {
    using pointer_type = decltype(allocator_.allocate(units(bytes)));
    allocator_.deallocate(pointer_type(static_cast<unit*>(address)), units(bytes));
  }

 private:
  THRUST_HOST_DEVICE static std::size_t units(std::size_t bytes) { return (bytes + sizeof(unit) - 1) / sizeof(unit); }

  Allocator allocator_;
};

template <class Policy>
inline constexpr bool has_allocator_v = false;
template <class Allocator, template <class> class Base>
inline constexpr bool has_allocator_v<execute_with_allocator<Allocator, Base>> = true;

/// A memory resource as such an allocator.
template <class Resource>
struct resource_as_allocator {
  using value_type = char;
  using pointer = rebind_pointer_t<typename Resource::pointer, char>;

  Resource* resource;

  pointer allocate(std::size_t bytes) { return thrust::static_pointer_cast<pointer>(resource->allocate(bytes)); }

  void deallocate(pointer address, std::size_t bytes) {
    resource->deallocate(thrust::static_pointer_cast<typename Resource::pointer>(address), bytes);
  }
};

/// The policy of `Base`'s system that uses `source`: an allocator, held by reference if it is an lvalue and by value if
/// not, or a pointer to a memory resource.
RAMJET_ANY_CALLEE
template <template <class> class Base, class Source>
THRUST_HOST_DEVICE auto with_allocator(Source&& source) {
  if constexpr (std::is_pointer_v<remove_cvref_t<Source>>) {
    using allocator = resource_as_allocator<std::remove_pointer_t<remove_cvref_t<Source>>>;
    return execute_with_allocator<allocator, Base>(allocator{source});
  } else if constexpr (std::is_const_v<std::remove_reference_t<Source>>) {
    return execute_with_allocator<remove_cvref_t<Source>, Base>(source);
  } else {
    return execute_with_allocator<Source, Base>(std::forward<Source>(source));
  }
}

/// The type of a host system's `par`.
template <template <class> class Base>
struct host_par : Base<host_par<Base>>, library_policy {
  /// The same policy, with scratch memory from an allocator or from a pointer to a memory resource.
  RAMJET_ANY_CALLEE
  template <class Source>
  THRUST_HOST_DEVICE auto operator()(Source&& source) const {
    return detail::with_allocator<Base>(std::forward<Source>(source));
  }

  /// For thrust::async: the same policy, whose work starts after that of these events and futures. It moves from them.
  template <class... Dependencies>
  auto after(Dependencies&&... dependencies) const {
    return make_policy_after(*this, dependencies...);  // in detail/dependencies.h
  }
};

}  // namespace thrust::detail

RAMJET_END_USERS_CONVERSIONS

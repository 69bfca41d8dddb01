// Policies that take their temporary storage from a user's allocator or memory resource.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/pair.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// The policy that `par(allocator)` returns, for the system whose policy base is `Base`. `Allocator` may be a reference
/// type. It needs only `value_type`, `allocate` and `deallocate`, and may use raw or tagged pointers.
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

/// Adapts a memory resource to the allocator interface that execute_with_allocator needs.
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

template <class Allocator>
using if_void_allocator_t = std::enable_if_t<std::is_void_v<typename Allocator::value_type>>;

/// Returns an execute_with_allocator for `source`, which is a pointer to a memory resource or an allocator. A non-const
/// lvalue allocator is held by reference, and any other by value. An allocator of void is rebound to char.
RAMJET_ANY_CALLEE
template <template <class> class Base, class Source>
THRUST_HOST_DEVICE auto with_allocator(Source&& source) {
  if constexpr (std::is_pointer_v<remove_cvref_t<Source>>) {
    using allocator = resource_as_allocator<std::remove_pointer_t<remove_cvref_t<Source>>>;
    return execute_with_allocator<allocator, Base>(allocator{source});
  } else if constexpr (is_detected_v<if_void_allocator_t, remove_cvref_t<Source>>) {
    using allocator = typename std::allocator_traits<remove_cvref_t<Source>>::template rebind_alloc<char>;
    return execute_with_allocator<allocator, Base>(allocator(source));
  } else if constexpr (std::is_const_v<std::remove_reference_t<Source>>) {
    return execute_with_allocator<remove_cvref_t<Source>, Base>(source);
  } else {
    return execute_with_allocator<Source, Base>(std::forward<Source>(source));
  }
}

/// The type of `thrust::seq` and of each host system's `par`.
template <template <class> class Base>
struct host_par : Base<host_par<Base>>, library_policy {
  /// Returns this policy with its temporary storage taken from an allocator, or from a pointer to a memory resource. A
  /// resource or a non-const lvalue allocator is not copied, and must outlive the policy's use.
  ///
  /// ```
  /// std::allocator<char> allocator;
  /// thrust::sort(thrust::host(allocator), v.begin(), v.end());
  /// ```
  RAMJET_ANY_CALLEE
  template <class Source>
  THRUST_HOST_DEVICE auto operator()(Source&& source) const {
    return detail::with_allocator<Base>(std::forward<Source>(source));
  }

  /// Returns a policy for thrust::async whose work starts after these events and futures. It moves from them.
  template <class... Dependencies>
  auto after(Dependencies&&... dependencies) const {
    return make_policy_after(*this, dependencies...);  // Found by ADL, in async/detail/dependencies.h.
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

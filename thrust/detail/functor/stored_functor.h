// How iterators and functor adaptors hold users' functors.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/device_functor.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/construct_in.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Holds a `T`, and is copy assignable even if `T` is not, as a lambda is not.
template <class T, bool = std::is_copy_assignable_v<T> || !std::is_copy_constructible_v<T>>
struct assignable {
  RAMJET_ANY_CALLEE
  assignable() = default;
  RAMJET_DEFAULT_SPECIAL_MEMBERS(assignable);

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit assignable(T value) : held(std::move(value)) {}

  mutable T held;
};

template <class T>
struct assignable<T, false> {
  RAMJET_ANY_CALLEE
  assignable() = default;
  RAMJET_ANY_CALLEE
  assignable(const assignable&) = default;
  RAMJET_ANY_CALLEE
  ~assignable() = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit assignable(T value) : held(std::move(value)) {}

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE assignable& operator=(const assignable& other) {
    if (this != &other) {
      // The copy is made first, so that the old value is still alive if copying throws.
      T copy = other.held;
      held.~T();
      detail::construct_in(thrust::addressof(held), std::move(copy));
    }
    return *this;
  }

  mutable T held;
};

/// Stores a user's functor so that kernels can call it, even if the owner is const and operator() is not.
template <class Function>
class stored_functor {
 public:
  using callable = device_functor_t<Function>;

  stored_functor() = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit stored_functor(Function function)
      : callable_{detail::device_functor(std::forward<Function>(function))} {}

  THRUST_HOST_DEVICE constexpr callable& get() const { return callable_.held; }

  /// Returns a copy of the functor with its original type, undoing device_functor.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE Function original() const {
    if constexpr (std::is_same_v<callable, std::decay_t<Function>>) {
      return get();
    } else {
      return Function();
    }
  }

 private:
  assignable<callable> callable_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

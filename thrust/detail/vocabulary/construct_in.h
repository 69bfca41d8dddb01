// Placement new for code that may run in a kernel. All such code must use it, because it works around a bug in clang.
#pragma once

#include <thrust/detail/type_traits.h>

#include <new>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether a T is first built in a local variable, and then moved to its place.
///
/// For an AMD GPU, clang 22 assumes that the result of a function lives in the thread's private memory (llvm-project
/// issues 183639 and 185744). A result that initialises an object in global or shared memory never arrives there. That
/// can be the result of a conversion operator, or one that T's constructor stores in a member.
template <class T, class... Args>
constexpr bool is_built_locally() {
  constexpr bool is_for_amd_gpu = RAMJET_ON_AMD == 1 && RAMJET_DEVICE_PASS == 1;
  if constexpr (!is_for_amd_gpu || !std::is_class_v<T>) {
    return false;
  } else if constexpr (sizeof...(Args) == 1 && (std::is_same_v<remove_cvref_t<Args>, std::remove_cv_t<T>> && ...)) {
    return false;  // The move would be the same kind of call again.
  } else {
    // With no argument, a type that has its own copy constructor could tell that it was copied.
    return std::is_move_constructible_v<T> && (sizeof...(Args) > 0 || std::is_trivially_move_constructible_v<T>);
  }
}

/// Constructs a T at `place` from `args`, ignoring any class-specific operator new.
RAMJET_ANY_CALLEE
template <class T, class... Args>
THRUST_HOST_DEVICE void construct_in(T* place, Args&&... args) {
  void* const address = const_cast<void*>(static_cast<const volatile void*>(place));
  if constexpr (!is_built_locally<T, Args...>()) {
    ::new (address) T(std::forward<Args>(args)...);
  } else if constexpr (sizeof...(Args) == 0) {
    T local = T();
    ::new (address) T(std::move(local));
  } else {
    T local(std::forward<Args>(args)...);
    ::new (address) T(std::move(local));
  }
}

/// Default-initialises a T at `place`.
RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE void default_construct_in(T* place) {
  if constexpr (is_built_locally<T>() && !std::is_trivially_default_constructible_v<T>) {
    detail::construct_in(place);
  } else {
    ::new (const_cast<void*>(static_cast<const volatile void*>(place))) T;
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

// Uninitialised storage for one value, and helpers for objects that live in such storage.
#pragma once

#include <thrust/detail/vocabulary/construct_in.h>
#include <thrust/type_traits/is_trivially_relocatable.h>

#include <cstring>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether a T can be copied bytewise and needs no destructor. Only such values may be kept in a kernel's tiles.
template <class T>
inline constexpr bool is_plain_value_v = std::is_trivially_destructible_v<T> &&
                                         (std::is_trivially_copy_constructible_v<T> || is_trivially_relocatable_v<T>);

/// A scope guard that destroys the `count` objects at `first`, so that an exception leaks none.
template <class T>
struct constructed_items {
  T* first = nullptr;
  std::size_t count = 0;

  constructed_items() = default;
  constructed_items(const constructed_items&) = delete;
  constructed_items& operator=(const constructed_items&) = delete;

  ~constructed_items() {
    while (count > 0) first[--count].~T();
  }
};

/// Holds a T without constructing or destroying it, and is copied bytewise. Kernels keep their values in slots, so the
/// value type needs neither a default constructor nor an identity element.
template <class T, bool = std::is_trivially_copy_constructible_v<T>&& std::is_trivially_copy_assignable_v<T>&&
                       std::is_trivially_destructible_v<T>>
union slot {
  T value;
  unsigned char bytes[sizeof(T)];

  THRUST_HOST_DEVICE slot() : bytes() {}
  THRUST_HOST_DEVICE explicit slot(const T& initial) : value(initial) {}
  THRUST_HOST_DEVICE void set(const T& replacement) { value = replacement; }
};

template <class T>
union slot<T, false> {
  T value;
  unsigned char bytes[sizeof(T)];

  THRUST_HOST_DEVICE slot() : bytes() {}
  THRUST_HOST_DEVICE explicit slot(const T& initial) { set(initial); }
  THRUST_HOST_DEVICE slot(const slot& other) { memcpy(bytes, other.bytes, sizeof(T)); }
  THRUST_HOST_DEVICE ~slot() {}  // `= default` would be deleted

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): with delayed parsing, the check does not see the body
  THRUST_HOST_DEVICE slot& operator=(const slot& other) {
    if (this != &other) memcpy(bytes, other.bytes, sizeof(T));
    return *this;
  }

  THRUST_HOST_DEVICE void set(const T& replacement) { detail::construct_in(reinterpret_cast<T*>(bytes), replacement); }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

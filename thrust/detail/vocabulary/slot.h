// Room for one value that may not be there yet.
#pragma once

#include <thrust/detail/vocabulary/construct_in.h>
#include <thrust/type_traits/is_trivially_relocatable.h>

#include <cstring>

namespace thrust::detail {

/// Whether a copy of a T's bytes is a T that needs no destructor. Only such values may be kept in a kernel's tiles.
template <class T>
inline constexpr bool is_plain_value_v = std::is_trivially_destructible_v<T> &&
                                         (std::is_trivially_copy_constructible_v<T> || is_trivially_relocatable_v<T>);

/// Destroys the `count` objects at `first` when it goes, so that an exception leaks none.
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

/// Holds a T without constructing or destroying it, and copies as bytes do. Kernels keep their values in slots, so they
/// need no default constructor and no identity element.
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

// Casts that work alike on raw and tagged pointers.
#pragma once

#include <thrust/detail/pointer.h>

namespace thrust {

/// The raw pointer inside `address`, which may be raw already. It reads no memory.
template <class T>
THRUST_HOST_DEVICE constexpr T* raw_pointer_cast(T* address) {
  return address;
}

RAMJET_ANY_CALLEE
template <class Pointer>
THRUST_HOST_DEVICE constexpr auto raw_pointer_cast(const Pointer& address) -> decltype(address.get()) {
  return address.get();
}

/// Does to the raw pointer inside `address` what static_cast does, and wraps it as a `ToPointer`.
template <class ToPointer, class FromPointer>
THRUST_HOST_DEVICE ToPointer static_pointer_cast(FromPointer address) {
  using raw = decltype(thrust::raw_pointer_cast(std::declval<ToPointer>()));
  return ToPointer(static_cast<raw>(thrust::raw_pointer_cast(address)));
}

/// Does to the raw pointer inside `address` what reinterpret_cast does, and wraps it as a `ToPointer`.
template <class ToPointer, class FromPointer>
THRUST_HOST_DEVICE ToPointer reinterpret_pointer_cast(FromPointer address) {
  using raw = decltype(thrust::raw_pointer_cast(std::declval<ToPointer>()));
  return ToPointer(reinterpret_cast<raw>(thrust::raw_pointer_cast(address)));
}

}  // namespace thrust

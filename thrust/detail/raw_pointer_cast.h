// Casts that work alike on raw and tagged pointers.
#pragma once

#include <thrust/detail/pointer.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the raw pointer inside a tagged pointer. A raw pointer is returned unchanged. It accesses no memory.
///
/// ```
/// int* for_kernel = thrust::raw_pointer_cast(v.data());
/// ```
template <class T>
THRUST_HOST_DEVICE constexpr T* raw_pointer_cast(T* address) {
  return address;
}

RAMJET_ANY_CALLEE
template <class Pointer>
THRUST_HOST_DEVICE constexpr auto raw_pointer_cast(const Pointer& address) -> decltype(address.get()) {
  return address.get();
}

/// Applies static_cast to the raw pointer inside `address`, and returns the result as a `ToPointer`.
template <class ToPointer, class FromPointer>
THRUST_HOST_DEVICE ToPointer static_pointer_cast(FromPointer address) {
  using raw = decltype(thrust::raw_pointer_cast(std::declval<ToPointer>()));
  return ToPointer(static_cast<raw>(thrust::raw_pointer_cast(address)));
}

/// Applies reinterpret_cast to the raw pointer inside `address`, and returns the result as a `ToPointer`.
template <class ToPointer, class FromPointer>
THRUST_HOST_DEVICE ToPointer reinterpret_pointer_cast(FromPointer address) {
  using raw = decltype(thrust::raw_pointer_cast(std::declval<ToPointer>()));
  return ToPointer(reinterpret_cast<raw>(thrust::raw_pointer_cast(address)));
}

}  // namespace thrust
THRUST_NS_POSTFIX

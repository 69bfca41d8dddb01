// thrust::addressof, a std::addressof that device code can use.
#pragma once

#include <thrust/detail/config.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the address of `object`, even if its type overloads `operator&`.
///
///     int x = 0;
///     thrust::addressof(x);  // returns &x
template <class T>
THRUST_HOST_DEVICE constexpr T* addressof(T& object) noexcept {
  return __builtin_addressof(object);
}

}  // namespace thrust
THRUST_NS_POSTFIX

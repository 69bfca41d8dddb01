// thrust::addressof, a std::addressof that device code can use.
#pragma once

#include <thrust/detail/config.h>

namespace thrust {

/// The address of `object`, even if its type overloads `operator&`.
template <class T>
THRUST_HOST_DEVICE constexpr T* addressof(T& object) noexcept {
  return __builtin_addressof(object);
}

}  // namespace thrust

// The lesser and the greater of two values, on the host or in a kernel.
#pragma once

#include <thrust/functional.h>

namespace thrust {

/// The lesser, or `left` if neither is. It returns by value, so the result cannot dangle.
RAMJET_ANY_CALLEE
template <class T, class Compare>
THRUST_HOST_DEVICE constexpr T min(const T& left, const T& right, Compare comp) {
  return detail::device_functor(comp)(right, left) ? right : left;
}

RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr T min(const T& left, const T& right) {
  return right < left ? right : left;
}

/// The greater, or `left` if neither is.
RAMJET_ANY_CALLEE
template <class T, class Compare>
THRUST_HOST_DEVICE constexpr T max(const T& left, const T& right, Compare comp) {
  return detail::device_functor(comp)(left, right) ? right : left;
}

RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr T max(const T& left, const T& right) {
  return left < right ? right : left;
}

}  // namespace thrust

// The lesser and the greater of two values, on the host or in a kernel.
#pragma once

#include <thrust/functional.h>

THRUST_NS_PREFIX
namespace thrust {

/// Returns the lesser value, or `left` if they are equivalent. It returns by value, so the result cannot dangle.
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

/// Returns the greater value, or `left` if they are equivalent.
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
THRUST_NS_POSTFIX

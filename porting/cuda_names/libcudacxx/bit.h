// <cuda/std/bit>: C++20's functions on the bits of unsigned integers of up to 64 bits.
#pragma once

#include <limits>

#include "standard.h"

#if __cplusplus >= 202002L
#include <bit>
#else

namespace cuda::std {

template <class To, class From>
constexpr To bit_cast(const From& value) noexcept {
  return __builtin_bit_cast(To, value);
}

template <class T>
constexpr int popcount(T bits) noexcept {
  return __builtin_popcountll(bits);
}
template <class T>
constexpr bool has_single_bit(T bits) noexcept {
  return cuda::std::popcount(bits) == 1;
}
template <class T>
constexpr int bit_width(T bits) noexcept {
  return bits == 0 ? 0 : 64 - __builtin_clzll(bits);
}

template <class T>
constexpr int countl_zero(T bits) noexcept {
  return ::std::numeric_limits<T>::digits - cuda::std::bit_width(bits);
}
template <class T>
constexpr int countr_zero(T bits) noexcept {
  return bits == 0 ? ::std::numeric_limits<T>::digits : __builtin_ctzll(bits);
}
template <class T>
constexpr int countl_one(T bits) noexcept {
  return cuda::std::countl_zero(static_cast<T>(~bits));
}
template <class T>
constexpr int countr_one(T bits) noexcept {
  return cuda::std::countr_zero(static_cast<T>(~bits));
}

template <class T>
constexpr T bit_floor(T bits) noexcept {
  return static_cast<T>(bits == 0 ? 0 : T{1} << (cuda::std::bit_width(bits) - 1));
}
template <class T>
constexpr T bit_ceil(T bits) noexcept {
  return static_cast<T>(bits <= 1 ? 1 : T{1} << cuda::std::bit_width(bits - 1U));
}

}  // namespace cuda::std

#endif

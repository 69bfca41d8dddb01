// Arithmetic and comparison of complex numbers, with one another and with real numbers of any type.
#pragma once

#include <thrust/detail/complex/class.h>
#include <thrust/detail/complex/quotient.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {

/// `z` itself.
template <class T>
THRUST_HOST_DEVICE constexpr complex<T> operator+(const complex<T>& z) {
  return z;
}

/// Negates both parts.
template <class T>
THRUST_HOST_DEVICE constexpr complex<T> operator-(const complex<T>& z) {
  return complex<T>(-z.real(), -z.imag());
}

/// The sum, in the common type.
template <class T, class U>
THRUST_HOST_DEVICE constexpr detail::common_complex_t<T, U> operator+(const complex<T>& x, const complex<U>& y) {
  return detail::common_complex_t<T, U>(x.real() + y.real(), x.imag() + y.imag());
}
template <class T, class RealType>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator+(const complex<T>& x,
                                                                                const RealType& y) {
  using common = std::common_type_t<T, RealType>;
  return complex<common>(x.real() + static_cast<common>(y), x.imag());
}
template <class RealType, class T>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator+(const RealType& x,
                                                                                const complex<T>& y) {
  return y + x;
}

/// The difference, in the common type.
template <class T, class U>
THRUST_HOST_DEVICE constexpr detail::common_complex_t<T, U> operator-(const complex<T>& x, const complex<U>& y) {
  return detail::common_complex_t<T, U>(x.real() - y.real(), x.imag() - y.imag());
}
template <class T, class RealType>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator-(const complex<T>& x,
                                                                                const RealType& y) {
  using common = std::common_type_t<T, RealType>;
  return complex<common>(x.real() - static_cast<common>(y), x.imag());
}
template <class RealType, class T>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator-(const RealType& x,
                                                                                const complex<T>& y) {
  return -y + x;
}

/// The product, by the textbook formula. It has no branch for special values, so an infinite factor may give NaN in
/// both parts.
template <class T, class U>
THRUST_HOST_DEVICE constexpr detail::common_complex_t<T, U> operator*(const complex<T>& x, const complex<U>& y) {
  return detail::common_complex_t<T, U>(x.real() * y.real() - x.imag() * y.imag(),
                                        x.real() * y.imag() + x.imag() * y.real());
}
template <class T, class RealType>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator*(const complex<T>& x,
                                                                                const RealType& y) {
  using common = std::common_type_t<T, RealType>;
  const auto factor = static_cast<common>(y);
  return complex<common>(x.real() * factor, x.imag() * factor);
}
template <class RealType, class T>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator*(const RealType& x,
                                                                                const complex<T>& y) {
  return y * x;
}

/// The quotient. No intermediate result overflows, and zeros and infinities follow Annex G of the C standard.
template <class T, class U>
THRUST_HOST_DEVICE constexpr detail::common_complex_t<T, U> operator/(const complex<T>& x, const complex<U>& y) {
  return detail::complex_quotient<std::common_type_t<T, U>>(x, y);
}
template <class T, class RealType>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator/(const complex<T>& x,
                                                                                const RealType& y) {
  using common = std::common_type_t<T, RealType>;
  const auto divisor = static_cast<common>(y);
  return complex<common>(x.real() / divisor, x.imag() / divisor);
}
template <class RealType, class T>
THRUST_HOST_DEVICE constexpr detail::complex_with_real_t<T, RealType> operator/(const RealType& x,
                                                                                const complex<T>& y) {
  using common = std::common_type_t<T, RealType>;
  return detail::complex_quotient<common>(static_cast<common>(x), y);
}

/// Whether both parts are equal. A real number has the imaginary part zero.
template <class T, class U>
THRUST_HOST_DEVICE constexpr bool operator==(const complex<T>& x, const complex<U>& y) {
  return x.real() == y.real() && x.imag() == y.imag();
}
template <class T, class U>
THRUST_HOST_DEVICE bool operator==(const complex<T>& x, const std::complex<U>& y) {
  return x == complex<U>(y);
}
template <class T, class U>
THRUST_HOST_DEVICE bool operator==(const std::complex<T>& x, const complex<U>& y) {
  return complex<T>(x) == y;
}
template <class T, class RealType, class Common = detail::complex_with_real_t<T, RealType>>
THRUST_HOST_DEVICE constexpr bool operator==(const complex<T>& x, const RealType& y) {
  return x == Common(static_cast<typename Common::value_type>(y));
}
template <class RealType, class T, class = detail::complex_with_real_t<T, RealType>>
THRUST_HOST_DEVICE constexpr bool operator==(const RealType& x, const complex<T>& y) {
  return y == x;
}

/// Whether either part differs.
template <class T, class U>
THRUST_HOST_DEVICE constexpr bool operator!=(const complex<T>& x, const complex<U>& y) {
  return !(x == y);
}
template <class T, class U>
THRUST_HOST_DEVICE bool operator!=(const complex<T>& x, const std::complex<U>& y) {
  return !(x == y);
}
template <class T, class U>
THRUST_HOST_DEVICE bool operator!=(const std::complex<T>& x, const complex<U>& y) {
  return !(x == y);
}
template <class T, class RealType, class = detail::complex_with_real_t<T, RealType>>
THRUST_HOST_DEVICE constexpr bool operator!=(const complex<T>& x, const RealType& y) {
  return !(x == y);
}
template <class RealType, class T, class = detail::complex_with_real_t<T, RealType>>
THRUST_HOST_DEVICE constexpr bool operator!=(const RealType& x, const complex<T>& y) {
  return !(y == x);
}

/// The complex conjugate.
template <class T>
THRUST_HOST_DEVICE constexpr complex<T> conj(const complex<T>& z) {
  return complex<T>(z.real(), -z.imag());
}

/// The square of the magnitude.
template <class T>
THRUST_HOST_DEVICE constexpr T norm(const complex<T>& z) {
  return z.real() * z.real() + z.imag() * z.imag();
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

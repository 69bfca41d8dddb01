// Complex division that is accurate over the whole range of a floating-point type.
#pragma once

#include <thrust/detail/complex/class.h>
#include <thrust/detail/complex/constants.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T>
THRUST_HOST_DEVICE bool is_infinite(const complex<T>& z) {
  return std::isinf(z.real()) || std::isinf(z.imag());
}

template <class T>
THRUST_HOST_DEVICE bool is_finite(const complex<T>& z) {
  return std::isfinite(z.real()) && std::isfinite(z.imag());
}

/// A cheap estimate of the magnitude, between 1 and 1.42 times the true one.
template <class T>
THRUST_HOST_DEVICE T rough_size(const complex<T>& z) {
  return std::fabs(z.real()) + std::fabs(z.imag());
}

template <class T>
THRUST_HOST_DEVICE complex<T> scaled(const complex<T>& z, T factor) {
  return {z.real() * factor, z.imag() * factor};
}

/// Returns a finite number with the direction of the infinite `z`.
template <class T>
THRUST_HOST_DEVICE complex<T> direction_of_infinity(const complex<T>& z) {
  return {std::copysign(T(std::isinf(z.real()) ? 1 : 0), z.real()),
          std::copysign(T(std::isinf(z.imag()) ? 1 : 0), z.imag())};
}

template <class T>
THRUST_HOST_DEVICE constexpr complex<T> times_conjugate(const complex<T>& x, const complex<T>& y) {
  return complex<T>(static_cast<T>(x.real() * y.real() + x.imag() * y.imag()),
                    static_cast<T>(x.imag() * y.real() - x.real() * y.imag()));
}

/// Divides by Smith's method, which avoids squaring the divisor's parts.
template <class T>
THRUST_HOST_DEVICE complex<T> smith_quotient(complex<T> x, complex<T> y) {
  if (std::fabs(y.real()) < std::fabs(y.imag())) {
    x = {x.imag(), -x.real()};
    y = {y.imag(), -y.real()};
  }
  const T ratio = y.imag() / y.real();
  const T divisor = y.real() + y.imag() * ratio;
  return {(x.real() + x.imag() * ratio) / divisor, (x.imag() - x.real() * ratio) / divisor};
}

/// The slow path of complex_quotient, for zeros, infinities, NaNs and operands that need scaling.
template <class T>
THRUST_HOST_DEVICE complex<T> extreme_quotient(const complex<T>& x, const complex<T>& y) {
  using constants = real_constants<T>;
  const T x_size = detail::rough_size(x);
  const T y_size = detail::rough_size(y);
  if (y_size == 0) return detail::scaled(x, std::copysign(T(constants::infinity), y.real()));
  if (detail::is_infinite(x) && detail::is_finite(y)) {
    return detail::scaled(detail::times_conjugate(detail::direction_of_infinity(x), y), constants::infinity);
  }
  if (detail::is_finite(x) && detail::is_infinite(y)) {
    return detail::scaled(detail::times_conjugate(detail::scaled(x, T(0.5)), detail::direction_of_infinity(y)), T(0));
  }

  T factor = 1;
  if (x_size > constants::huge || y_size > constants::huge) {
    if (y_size >= 1) factor = T(0.5);
  } else if ((x_size < constants::tiny || y_size < constants::tiny) && x_size < 1 && y_size < 1) {
    factor = constants::lift;
  }
  return detail::smith_quotient(detail::scaled(x, factor), detail::scaled(y, factor));
}

template <class T>
THRUST_HOST_DEVICE constexpr complex<T> complex_quotient(const complex<T>& x, const complex<T>& y) {
  const complex<T> product = detail::times_conjugate(x, y);
  const T divisor = detail::times_conjugate(y, y).real();
  if constexpr (std::is_floating_point_v<T>) {
    // The plain formula holds unless one of its products has left the safe range. A NaN fails these tests too.
    using constants = real_constants<T>;
    const T size = detail::rough_size(product);
    if (!(size > constants::tiny && size < constants::huge && divisor > constants::tiny && divisor < constants::huge)) {
      return detail::extreme_quotient(x, y);
    }
  }
  return complex<T>(static_cast<T>(product.real() / divisor), static_cast<T>(product.imag() / divisor));
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

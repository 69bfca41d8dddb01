// The trigonometric and hyperbolic functions of complex numbers, and their inverses.
//
// Zeros, infinities and NaNs follow Annex G of the C standard. On a branch cut, the sign of a zero picks the side.
// asin and acos use the formulas of W. Kahan, "Branch Cuts for Complex Elementary Functions", in which nothing cancels.
#pragma once

#include <thrust/detail/complex/constants.h>
#include <thrust/detail/complex/exponential.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// Exchanges the real and imaginary parts. This turns each odd hyperbolic function into the matching trigonometric one,
/// and back.
template <class T>
THRUST_HOST_DEVICE complex<T> swap_parts(const complex<T>& z) {
  return {z.imag(), z.real()};
}

template <class T>
THRUST_HOST_DEVICE T times_cosh(T factor, T x) {
  if (std::fabs(x) > real_constants<T>::exp_limit) return detail::times_large_exp(factor, std::fabs(x), T(0.5));
  return factor * std::cosh(x);
}

template <class T>
THRUST_HOST_DEVICE T times_sinh(T factor, T x) {
  if (std::fabs(x) > real_constants<T>::exp_limit) return detail::times_cosh(x < 0 ? -factor : factor, x);
  return factor * std::sinh(x);
}

/// Whether adding 1 to `z` is lost in rounding, so that an inverse function equals its asymptote.
template <class T>
THRUST_HOST_DEVICE bool is_asymptotic(const complex<T>& z) {
  return std::fmax(std::fabs(z.real()), std::fabs(z.imag())) > 1 / real_constants<T>::epsilon;
}

/// The parts of asin(z) and acos(z). The imaginary part of acos(z) is `-asin_imag`.
template <class T>
struct arc_parts {
  T asin_real;
  T acos_real;
  T asin_imag;
};

template <class T>
THRUST_HOST_DEVICE arc_parts<T> arc_parts_of(const complex<T>& z) {
  using constants = real_constants<T>;
  const T x = z.real();
  const T y = z.imag();
  if (x == 0) return {x, constants::half_pi, std::asinh(y)};
  if (detail::is_asymptotic(z)) {
    return {std::atan2(x, std::fabs(y)), std::atan2(std::fabs(y), x),
            std::copysign(detail::log_of_magnitude(z) + constants::ln_2, y)};
  }
  const complex<T> below = thrust::sqrt(T(1) - z);
  const complex<T> above = thrust::sqrt(T(1) + z);
  return {std::atan2(x, (below * above).real()), 2 * std::atan2(below.real(), above.real()),
          std::asinh(detail::times_conjugate(above, below).imag())};
}

}  // namespace detail

/// The hyperbolic sine.
template <class T>
THRUST_HOST_DEVICE complex<T> sinh(const complex<T>& z) {
  const T x = z.real();
  const T y = z.imag();
  if (y == 0) return {std::sinh(x), y};
  if (!std::isfinite(y) && (x == 0 || std::isinf(x))) return {x, T(detail::real_constants<T>::nan)};
  return {detail::times_sinh(std::cos(y), x), detail::times_cosh(std::sin(y), x)};
}

/// The hyperbolic cosine.
template <class T>
THRUST_HOST_DEVICE complex<T> cosh(const complex<T>& z) {
  const T nan = detail::real_constants<T>::nan;
  const T x = z.real();
  const T y = z.imag();
  if (y == 0) return {std::cosh(x), std::signbit(x) ? -y : y};
  if (!std::isfinite(y)) return {std::isinf(x) ? std::fabs(x) : nan, x == 0 ? x : nan};
  return {detail::times_cosh(std::cos(y), x), detail::times_sinh(std::sin(y), x)};
}

/// The hyperbolic tangent.
template <class T>
THRUST_HOST_DEVICE complex<T> tanh(const complex<T>& z) {
  using constants = detail::real_constants<T>;
  const T x = z.real();
  const T y = z.imag();
  if (y == 0) return {std::tanh(x), y};
  if (!std::isfinite(y)) {
    if (std::isinf(x)) return {std::copysign(T(1), x), std::copysign(T(0), y)};
    return {x == 0 ? x : T(constants::nan), T(constants::nan)};
  }
  const T sine = std::sin(y);
  const T cosine = std::cos(y);
  if (std::fabs(x) > constants::tanh_limit) {
    const T decay = std::exp(-std::fabs(x));
    return {std::copysign(T(1), x), 4 * sine * cosine * decay * decay};
  }
  const T growth = std::sinh(x);
  return complex<T>(growth * std::cosh(x), sine * cosine) / (growth * growth + cosine * cosine);
}

/// The sine.
template <class T>
THRUST_HOST_DEVICE complex<T> sin(const complex<T>& z) {
  return detail::swap_parts(thrust::sinh(detail::swap_parts(z)));
}

/// The cosine.
template <class T>
THRUST_HOST_DEVICE complex<T> cos(const complex<T>& z) {
  return thrust::cosh(complex<T>(-z.imag(), z.real()));
}

/// The tangent.
template <class T>
THRUST_HOST_DEVICE complex<T> tan(const complex<T>& z) {
  return detail::swap_parts(thrust::tanh(detail::swap_parts(z)));
}

/// The inverse sine. Its real part is in [-pi/2, pi/2]. The branch cuts are on the real axis, outside [-1, 1].
template <class T>
THRUST_HOST_DEVICE complex<T> asin(const complex<T>& z) {
  const detail::arc_parts<T> parts = detail::arc_parts_of(z);
  return {parts.asin_real, parts.asin_imag};
}

/// The inverse cosine. Its real part is in [0, pi]. The branch cuts are on the real axis, outside [-1, 1].
template <class T>
THRUST_HOST_DEVICE complex<T> acos(const complex<T>& z) {
  const detail::arc_parts<T> parts = detail::arc_parts_of(z);
  return {parts.acos_real, -parts.asin_imag};
}

/// The inverse hyperbolic sine. Its imaginary part is in [-pi/2, pi/2]. The branch cuts are on the imaginary axis,
/// outside [-i, i].
template <class T>
THRUST_HOST_DEVICE complex<T> asinh(const complex<T>& z) {
  return detail::swap_parts(thrust::asin(detail::swap_parts(z)));
}

/// The inverse hyperbolic cosine. Its real part is not negative. The branch cut is on the real axis, below 1.
template <class T>
THRUST_HOST_DEVICE complex<T> acosh(const complex<T>& z) {
  const detail::arc_parts<T> parts = detail::arc_parts_of(z);
  return {std::fabs(parts.asin_imag), std::copysign(parts.acos_real, z.imag())};
}

/// The inverse hyperbolic tangent. Its imaginary part is in [-pi/2, pi/2]. The branch cuts are on the real axis,
/// outside [-1, 1].
template <class T>
THRUST_HOST_DEVICE complex<T> atanh(const complex<T>& z) {
  using constants = detail::real_constants<T>;
  const T x = z.real();
  const T y = z.imag();
  if (x == 0) return {x, std::atan(y)};
  if (detail::is_asymptotic(z)) {
    const T half_magnitude = thrust::abs(z / T(2));
    return {detail::is_infinite(z) ? std::copysign(T(0), x) : x / half_magnitude / half_magnitude / 4,
            std::isnan(half_magnitude) || std::isnan(y) ? T(constants::nan) : std::copysign(T(constants::half_pi), y)};
  }
  const T size = std::fabs(x);
  const T gap = 1 - size;
  const bool at_pole = gap == 0 && std::fabs(y) < constants::epsilon;  // where y * y may underflow
  const T real_part =
      at_pole ? (constants::ln_2 - std::log(std::fabs(y))) / 2 : std::log1p(4 * size / (gap * gap + y * y)) / 4;
  return {std::copysign(real_part, x), std::atan2(2 * y, gap * (1 + size) - y * y) / 2};
}

/// The inverse tangent. Its real part is in [-pi/2, pi/2]. The branch cuts are on the imaginary axis, outside [-i, i].
template <class T>
THRUST_HOST_DEVICE complex<T> atan(const complex<T>& z) {
  return detail::swap_parts(thrust::atanh(detail::swap_parts(z)));
}

}  // namespace thrust
THRUST_NS_POSTFIX

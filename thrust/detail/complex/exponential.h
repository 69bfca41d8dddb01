// The polar form, roots, exponentials, logarithms and powers of complex numbers.
//
// Zeros, infinities and NaNs follow Annex G of the C standard. On a branch cut, the sign of a zero picks the side.
#pragma once

#include <thrust/detail/complex/constants.h>
#include <thrust/detail/complex/operators.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// `factor * exp(x) * scale` for a large `x`, where the result may be finite though `exp(x)` is not.
template <class T>
THRUST_HOST_DEVICE T times_large_exp(T factor, T x, T scale = 1) {
  const T root = std::exp(x / 4);
  return factor * root * scale * root * root * root;
}

/// Computes `x * x + y * y - 1` without catastrophic cancellation.
template <class T>
THRUST_HOST_DEVICE T norm_minus_one(T x, T y) {
  const T larger = std::fmax(std::fabs(x), std::fabs(y));
  const T smaller = std::fmin(std::fabs(x), std::fabs(y));
  // A plain product could be fused with a sum below, and its rounding error would then count twice.
  const T large_square = std::fma(larger, larger, T(0));
  const T small_square = std::fma(smaller, smaller, T(0));
  const T difference = large_square - 1;
  // The rounding errors of the steps above are added back, largest first, so each sum is exact where it cancels.
  T sum = difference + small_square;
  sum += large_square - (difference + 1);
  sum += std::fma(larger, larger, -large_square);
  return sum + std::fma(smaller, smaller, -small_square);
}

/// `log(abs(z))`, also where `abs(z)` is close to 1 or out of range.
template <class T>
THRUST_HOST_DEVICE T log_of_magnitude(const complex<T>& z) {
  using constants = real_constants<T>;
  const T x = z.real();
  const T y = z.imag();
  const T magnitude = std::hypot(x, y);
  if (magnitude > T(0.5) && magnitude < 2) return std::log1p(detail::norm_minus_one(x, y)) / 2;
  if (magnitude > constants::huge) return std::log(std::hypot(x / 2, y / 2)) + constants::ln_2;
  if (magnitude < constants::tiny) {
    return std::log(std::hypot(x * constants::lift, y * constants::lift)) - constants::ln_lift;
  }
  return std::log(magnitude);
}

/// Raises to an integer power by repeated squaring, which is exact for small integers.
template <class T, class Integer>
THRUST_HOST_DEVICE complex<T> integer_power(complex<T> base, Integer exponent) {
  if (exponent < Integer(1)) base = T(1) / base;
  complex<T> result(1);
  for (; exponent != 0; exponent = static_cast<Integer>(exponent / 2)) {
    if (exponent % 2 != 0) result *= base;
    base *= base;
  }
  return result;
}

}  // namespace detail

/// The magnitude.
template <class T>
THRUST_HOST_DEVICE T abs(const complex<T>& z) {
  return static_cast<T>(std::hypot(z.real(), z.imag()));
}

/// The phase, in [-pi, pi].
template <class T>
THRUST_HOST_DEVICE T arg(const complex<T>& z) {
  return static_cast<T>(std::atan2(z.imag(), z.real()));
}

/// The number with this magnitude and phase.
template <class T, class U = T>
THRUST_HOST_DEVICE detail::common_complex_t<T, U> polar(const T& magnitude, const U& phase = U()) {
  using common = std::common_type_t<T, U>;
  const auto radius = static_cast<common>(magnitude);
  const auto angle = static_cast<common>(phase);
  return {static_cast<common>(radius * std::cos(angle)), static_cast<common>(radius * std::sin(angle))};
}

/// The projection onto the Riemann sphere, which maps all infinities to one point.
template <class T>
THRUST_HOST_DEVICE complex<T> proj(const complex<T>& z) {
  if (!detail::is_infinite(z)) return z;
  return {T(detail::real_constants<T>::infinity), std::copysign(T(0), z.imag())};
}
template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0>
THRUST_HOST_DEVICE complex<T> proj(const T& x) {
  return thrust::proj(complex<T>(x));
}

/// The square root in the right half-plane.
template <class T>
THRUST_HOST_DEVICE complex<T> sqrt(const complex<T>& z) {
  using constants = detail::real_constants<T>;
  const T y = z.imag();
  if (std::isinf(y)) return {T(constants::infinity), y};
  const T size = detail::rough_size(z);
  if (size == 0) return {0, y};

  const T root_of_scale = size > constants::huge ? T(0.5) : size < constants::tiny ? T(constants::root_of_lift) : T(1);
  const complex<T> safe = z * (root_of_scale * root_of_scale);
  const T larger = std::sqrt((std::fabs(safe.real()) + thrust::abs(safe)) / 2) / root_of_scale;
  const T smaller = std::fabs(y) / (2 * larger);
  if (z.real() < 0) return {smaller, std::copysign(larger, y)};
  return {larger, std::copysign(smaller, y)};
}

/// `e` to the power of `z`.
template <class T>
THRUST_HOST_DEVICE complex<T> exp(const complex<T>& z) {
  using constants = detail::real_constants<T>;
  const T x = z.real();
  const T y = z.imag();
  if (y == 0) return {std::exp(x), y};
  if (std::isinf(x) && !std::isfinite(y)) {
    return x < 0 ? complex<T>(0, std::copysign(T(0), y)) : complex<T>(x, T(constants::nan));
  }
  if (x > constants::exp_limit)
    return {detail::times_large_exp(std::cos(y), x), detail::times_large_exp(std::sin(y), x)};
  return thrust::polar(std::exp(x), y);
}

/// The natural logarithm, whose imaginary part is in [-pi, pi].
template <class T>
THRUST_HOST_DEVICE complex<T> log(const complex<T>& z) {
  return {detail::log_of_magnitude(z), thrust::arg(z)};
}

/// The logarithm to base 10.
template <class T>
THRUST_HOST_DEVICE complex<T> log10(const complex<T>& z) {
  return thrust::log(z) / T(detail::real_constants<T>::ln_10);
}

/// `exp(exponent * log(base))`. Anything to the power of zero is 1.
template <class T, class RealType>
THRUST_HOST_DEVICE detail::complex_with_real_t<T, RealType> pow(const complex<T>& base, const RealType& exponent) {
  using common = std::common_type_t<T, RealType>;
  const complex<common> z = base;
  const auto power = static_cast<common>(exponent);
  if (power == 0) return common(1);
  if (z.imag() == 0 && z.real() >= 0) return static_cast<common>(std::pow(std::fabs(z.real()), power));
  if constexpr (std::is_integral_v<RealType>) {
    const complex<common> product = detail::integer_power(z, +exponent);
    if (detail::is_finite(product)) return product;
  }
  return thrust::exp(thrust::log(z) * power);
}
template <class T, class U>
THRUST_HOST_DEVICE detail::common_complex_t<T, U> pow(const complex<T>& base, const complex<U>& exponent) {
  if (exponent.imag() == 0) return thrust::pow(base, exponent.real());
  return thrust::exp(thrust::log(detail::common_complex_t<T, U>(base)) * exponent);
}
template <class RealType, class T>
THRUST_HOST_DEVICE detail::complex_with_real_t<T, RealType> pow(const RealType& base, const complex<T>& exponent) {
  using common = std::common_type_t<T, RealType>;
  return thrust::pow(complex<common>(static_cast<common>(base)), exponent);
}

}  // namespace thrust
THRUST_NS_POSTFIX

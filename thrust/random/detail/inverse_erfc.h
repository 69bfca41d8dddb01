// The inverse of the complementary error function, which the standard library lacks.
#pragma once

#include <thrust/detail/config.h>

#include <cmath>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Solves `erfc(x) = y` by Newton's method, for `y` above 0 and up to about 1.
///
/// The logarithm of erfc is concave, so from a start above the root each step stays above it and the steps shrink.
THRUST_HOST_DEVICE inline double solve_erfc(double y) {
  constexpr double half_root_pi = 0.886226925452758;
  constexpr double largest = 26.55;                                    // Beyond it, erfc is not a normal number.
  double x = y < 1 ? std::fmin(std::sqrt(-std::log(y)), largest) : 0;  // erfc(x) is at most exp(-x * x).
  for (;;) {
    const double tail = std::erfc(x);
    const double step = std::log(tail / y) * half_root_pi * tail * std::exp(x * x);
    x += step;
    if (!(step < -1e-9)) return x;  // The error left is about the square of the step.
  }
}

/// `erfcinv(y)`. CUDA has that function everywhere, and HIP only in kernels.
template <class T>
THRUST_HOST_DEVICE T inverse_erfc(T y) {
#if RAMJET_ON_NVIDIA && RAMJET_CAN_LAUNCH
  return static_cast<T>(erfcinv(y));
#elif RAMJET_DEVICE_PASS
  return static_cast<T>(::erfcinv(static_cast<double>(y)));
#else
  return static_cast<T>(detail::solve_erfc(static_cast<double>(y)));
#endif
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

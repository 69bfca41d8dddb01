// A private path of rocThrust that programs include for `erfcinv` on the host, which CUDA has and HIP lacks.
#pragma once

#include <thrust/random/normal_distribution.h>

#include <limits>

#if RAMJET_CAN_LAUNCH && !RAMJET_ON_NVIDIA

/// Returns the `x` for which `erfc(x)` is `y`, or NaN if `y` is outside [0, 2].
inline double erfcinv(double y) {
  const double tail = y > 1 ? 2 - y : y;
  if (!(tail >= 0)) return std::numeric_limits<double>::quiet_NaN();
  const double x = tail == 0 ? std::numeric_limits<double>::infinity() : THRUST_NS_QUALIFIER::detail::solve_erfc(tail);
  return y > 1 ? -x : x;
}

#endif

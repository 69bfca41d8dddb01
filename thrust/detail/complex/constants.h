// The constants of the complex functions, for each floating-point type.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <limits>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T>
struct real_constants {
  using limits = std::numeric_limits<T>;

  static constexpr T infinity = limits::infinity();
  static constexpr T nan = limits::quiet_NaN();
  static constexpr T epsilon = limits::epsilon();
  static constexpr T half_pi = static_cast<T>(1.57079632679489661923132169163975144L);
  static constexpr T ln_2 = static_cast<T>(0.69314718055994530941723212145817657L);
  static constexpr T ln_10 = static_cast<T>(2.30258509299404568401799145468436421L);

  /// A few numbers up to this size can be added without overflow.
  static constexpr T huge = limits::max() / 4;
  /// Sums and products of numbers below this size may lose digits to underflow.
  static constexpr T tiny = limits::min() / epsilon;
  /// Multiplying by `lift`, a power of four, scales any nonzero number above `tiny` without rounding.
  static constexpr T root_of_lift = 1 / epsilon;
  static constexpr T lift = root_of_lift * root_of_lift;
  static constexpr T ln_lift = 2 * (limits::digits - 1) * ln_2;
  /// `exp` is finite up to here.
  static constexpr T exp_limit = (limits::max_exponent - 1) * ln_2;
  /// `tanh` rounds to 1 from here on.
  static constexpr T tanh_limit = (limits::digits + 3) * ln_2 / 2;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

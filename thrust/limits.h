// thrust::numeric_limits, a std::numeric_limits that device code can use.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

#include <limits>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

// nvcc lets device code read a constexpr variable but not call a constexpr host function, so each limit is stored in a
// variable first.
#define RAMJET_LIMIT(name)                                          \
 private:                                                           \
  static constexpr T name##_value = std::numeric_limits<T>::name(); \
                                                                    \
 public:                                                            \
  static THRUST_HOST_DEVICE constexpr T name() noexcept { return name##_value; }

template <class T>
struct arithmetic_limits : std::numeric_limits<T> {
  RAMJET_LIMIT(min)
  RAMJET_LIMIT(max)
  RAMJET_LIMIT(lowest)
  RAMJET_LIMIT(epsilon)
  RAMJET_LIMIT(round_error)
  RAMJET_LIMIT(infinity)
  RAMJET_LIMIT(quiet_NaN)
  RAMJET_LIMIT(signaling_NaN)
  RAMJET_LIMIT(denorm_min)
};

#undef RAMJET_LIMIT

}  // namespace detail

/// Has every member of std::numeric_limits. For an arithmetic type, kernels can call its functions too.
///
///     thrust::numeric_limits<short>::max();  // returns 32767
template <class T>
struct numeric_limits : std::conditional_t<std::is_arithmetic_v<T>, detail::arithmetic_limits<std::remove_cv_t<T>>,
                                           std::numeric_limits<T>> {};

}  // namespace thrust
THRUST_NS_POSTFIX

// A private path of Thrust that programs include for the limits of an integer type.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <limits>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T>
struct integer_traits {
  static constexpr bool is_integral = std::numeric_limits<T>::is_integer;
  static constexpr T const_min = std::numeric_limits<T>::min();
  static constexpr T const_max = std::numeric_limits<T>::max();
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

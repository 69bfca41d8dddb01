// <cuda/cmath>: integer division and rounding to a multiple.
#pragma once

#include <cmath>
#include <type_traits>

#include "standard.h"

namespace cuda {

/// Returns `dividend / divisor`, rounded up. `dividend` must not be negative, and `divisor` must be positive.
template <class Dividend, class Divisor, class T = ::std::common_type_t<Dividend, Divisor>>
constexpr T ceil_div(Dividend dividend, Divisor divisor) {
  const auto left = static_cast<T>(dividend);
  const auto right = static_cast<T>(divisor);
  return static_cast<T>(left / right + (left % right != 0 ? 1 : 0));
}

/// Rounds `value` up or down to a multiple of `step`, with the preconditions of ceil_div.
template <class Value, class Step, class T = ::std::common_type_t<Value, Step>>
constexpr T round_up(Value value, Step step) {
  return static_cast<T>(cuda::ceil_div(value, step) * static_cast<T>(step));
}
template <class Value, class Step, class T = ::std::common_type_t<Value, Step>>
constexpr T round_down(Value value, Step step) {
  return static_cast<T>(static_cast<T>(value) - static_cast<T>(value) % static_cast<T>(step));
}

}  // namespace cuda

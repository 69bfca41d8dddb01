// CUB's integer arithmetic.
#pragma once

#include "detail/config.cuh"

CUB_NS_PREFIX
namespace cub {

/// For numbers that are not negative. It does not overflow.
template <class Numerator, class Denominator>
THRUST_HOST_DEVICE constexpr Numerator DivideAndRoundUp(Numerator numerator, Denominator denominator) {
  return static_cast<Numerator>(numerator / denominator + (numerator % denominator == 0 ? 0 : 1));
}

}  // namespace cub
CUB_NS_POSTFIX

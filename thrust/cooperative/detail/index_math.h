// Comparisons of lengths and indices in kernels.
#pragma once

#include <thrust/detail/config.h>

#include <cstdint>
#include <type_traits>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// `a < b`, for a condition that chooses between two values.
///
/// AMD's scalar unit cannot order 64-bit numbers, so the vector unit compares them. If such a result is the same in the
/// whole wave and feeds both a choice and a branch, clang 19 to 22 delete the instruction that sets the flag for the
/// choice (llvm-project issue 215745). Comparing the 32-bit halves keeps the result in the scalar unit. The annotation
/// generates no code; it stops the optimiser from joining the halves again.
template <class T>
__host__ __device__ bool is_below(T a, T b) {
#if RAMJET_ON_AMD && RAMJET_DEVICE_PASS
  if constexpr (sizeof(T) == 8) {
    using Half = std::conditional_t<std::is_signed_v<T>, std::int32_t, std::uint32_t>;
    const Half high_a = __builtin_annotation(static_cast<Half>(a >> 32), "");
    const Half high_b = __builtin_annotation(static_cast<Half>(b >> 32), "");
    return high_a == high_b ? static_cast<std::uint32_t>(a) < static_cast<std::uint32_t>(b) : high_a < high_b;
  }
#endif
  return a < b;
}

template <class T>
__host__ __device__ T lesser(T a, T b) {
  return native::is_below(b, a) ? b : a;
}

template <class T>
__host__ __device__ T larger(T a, T b) {
  return native::is_below(a, b) ? b : a;
}

/// `a - b`, or 0 if `b` is the larger.
template <class T>
__host__ __device__ T saturating_difference(T a, T b) {
  return native::is_below(b, a) ? a - b : 0;
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// Recognises the 16-bit floating-point types of CUDA and HIP without including their headers, which compile slowly.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <type_traits>

struct __half;
struct __nv_bfloat16;
struct __hip_bfloat16;
struct hip_bfloat16;

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T>
inline constexpr bool is_short_float_v = std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16> ||
                                         std::is_same_v<T, __hip_bfloat16> || std::is_same_v<T, hip_bfloat16>;

#if defined(__FLT16_MANT_DIG__) && !defined(__NVCC__)
__extension__ template <>
inline constexpr bool is_short_float_v<_Float16> = true;
#endif

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// The floating-point types that each platform can sort and merge.
#pragma once

#include <gtest/gtest.h>
#include <thrust/device_vector.h>

#if RAMJET_ON_NVIDIA
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#elif RAMJET_HAS_HIP
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#endif

namespace support {

// GoogleTest asks for the name of each type, and g++ 12 has none for _Float16.
template <class... Ts>
using Tagged = testing::Types<thrust::detail::type_tag<Ts>...>;

// A GPU has no long double.
#if RAMJET_ON_NVIDIA
using FloatKeys = Tagged<float, double, __half, __nv_bfloat16>;
#elif RAMJET_ON_AMD
using FloatKeys = Tagged<float, double, __half, hip_bfloat16>;
#elif RAMJET_ON_EMULATOR
using FloatKeys = Tagged<float, long double, __half, hip_bfloat16>;
#elif defined(__FLT16_MANT_DIG__)
__extension__ using FloatKeys = Tagged<float, double, long double, _Float16>;
#else
using FloatKeys = Tagged<float, double, long double>;
#endif

}  // namespace support

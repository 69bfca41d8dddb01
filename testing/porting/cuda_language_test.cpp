// lanes: hip
// What a CUDA program expects of its compiler: the macros of the two passes, the vector types, and launches.
#include <cuda_runtime.h>
#include <gtest/gtest.h>
#include <hip/hip_runtime.h>
#include <thrust/functional.h>
#include <thrust/version.h>

#include <cub/util_arch.cuh>
#include <type_traits>
#include <vector>

#if !defined(__CUDACC__) || THRUST_HOST_COMPILER == THRUST_HOST_COMPILER_MSVC
#error "the compiler's macros are wrong"
#endif
#if defined(__CUDA_ARCH__) != defined(__HIP_DEVICE_COMPILE__)
#error "CUDA and HIP disagree about the pass"
#endif
#if THRUST_IS_DEVICE_CODE != defined(__CUDA_ARCH__) || THRUST_INCLUDE_HOST_CODE == defined(__CUDA_ARCH__)
#error "Thrust's macros disagree about the pass"
#endif
#if (CUB_PTX_ARCH > 0) != defined(__CUDA_ARCH__) || CUB_IS_HOST_CODE == defined(__CUDA_ARCH__)
#error "CUB's macros disagree about the pass"
#endif
#if THRUST_DEVICE_COMPILER != (RAMJET_ON_NVIDIA ? THRUST_DEVICE_COMPILER_NVCC : THRUST_DEVICE_COMPILER_HIP)
#error "THRUST_DEVICE_COMPILER is wrong"
#endif

// These differ from element-wise arithmetic, so that a result shows whose operator was called.
inline __host__ __device__ short3 operator+(short3 left, short3 right) { return {left.x, right.y, 7}; }
inline __host__ __device__ short3 operator*(short3 left, float right) { return {left.x, static_cast<short>(right), 8}; }
inline __host__ __device__ void operator-=(short3& left, short3 right) { left = {right.z, left.y, 9}; }

namespace cuda_language_test {

using ints = std::vector<int>;

static_assert(std::is_aggregate_v<float3> && std::is_trivial_v<float3>);
static_assert(sizeof(float3) == 12 && alignof(float2) == 8 && alignof(uchar4) == 4 && alignof(int4) == 16);

__host__ __device__ inline int architecture() {
#ifdef __CUDA_ARCH__
  return __CUDA_ARCH__;
#else
  return 0;
#endif
}

__global__ void write_architecture(int* results) { *results = architecture(); }

__global__ void use_operators(int* results) {
  const short3 sum = thrust::plus<short3>()(make_short3(1, 2, 3), make_short3(4, 5, 6));
  const short3 product = sum * 2;
  short3 difference = product;
  difference -= sum;
  for (const short3 each : {sum, product, difference}) *results++ = 100 * each.x + 10 * each.y + each.z;
}

__global__ void use_min_max(int* results, int negative) {
  static_assert(std::is_same_v<decltype(min(3U, negative)), unsigned>);
  results[0] = static_cast<int>(min(3U, negative));
  results[1] = static_cast<int>(max((1ULL << 60) + 1, 2LL) & 1);
}

template <class T>
__global__ void count_nulls(T* results, const int* first, T number, const float* second = nullptr) {
  *results = number + (first == nullptr ? 1 : 0) + (second == nullptr ? 1 : 0);
}

template <class Kernel>
ints results_of(std::size_t count, Kernel launch) {
  ints results(count);
  int* on_device = nullptr;
  EXPECT_EQ(cudaMalloc(&on_device, count * sizeof(int)), cudaSuccess);
  launch(on_device);
  EXPECT_EQ(cudaMemcpy(results.data(), on_device, count * sizeof(int), cudaMemcpyDeviceToHost), cudaSuccess);
  EXPECT_EQ(cudaFree(on_device), cudaSuccess);
  return results;
}

TEST(CudaLanguage, AKernelTakesTheDeviceBranchAndHostCodeTheOther) {
  EXPECT_GE(results_of(1, [](int* results) { write_architecture<<<1, 1>>>(results); })[0], 600);
  EXPECT_EQ(architecture(), 0);
}

TEST(CudaLanguage, AProgramsOwnVectorOperatorsAreCalled) {
  EXPECT_EQ(results_of(3, [](int* results) { use_operators<<<1, 1>>>(results); }), (ints{157, 128, 729}));
}

#if !RAMJET_ON_NVIDIA
TEST(CudaLanguage, VectorsWithoutOperatorsOfTheirOwnHaveHips) {
  int2 value = make_int2(1, 2) + 10 * make_int2(3, 4);
  value -= 1;
  EXPECT_TRUE(-value == make_int2(-30, -41));
  EXPECT_TRUE(value != make_int2(30, 40));
}
#endif

TEST(CudaLanguage, MinAndMaxKeepTheirOperandsTypes) {
  EXPECT_EQ(max(1ULL << 40, 2ULL), 1ULL << 40);
  EXPECT_EQ(min(0.25F, 0.5), 0.25);
  EXPECT_EQ(results_of(2, [](int* results) { use_min_max<<<1, 1>>>(results, -1); }), (ints{3, 1}));
}

// The rewriter that prepares a file for clang-tidy sees no macro expansions, so it cannot handle these.
#ifndef __clang_analyzer__
TEST(CudaLanguage, NullAndZeroArePointersWhereAKernelTakesOne) {
  EXPECT_EQ(results_of(1, [](int* results) { count_nulls<<<1, 1>>>(results, NULL, 0, 0); }), ints{2});
  EXPECT_EQ(results_of(1, [](int* results) { count_nulls<int><<<1, 1>>>(results, NULL, 10); }), ints{12});
}
#endif

}  // namespace cuda_language_test

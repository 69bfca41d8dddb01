// lanes: emulator
#include <gtest/gtest.h>
#include <thrust/device_vector.h>

#include <hipcub/device/device_reduce.hpp>

// Ported programs do both of these, so hipCUB must bring none of CUDA's names.
#if !__has_include(<cuda_names/platform.h>)
namespace cub = hipcub;
enum { cudaSuccess };  // NOLINT(readability-identifier-naming)
#endif

namespace hipcub_test {

TEST(Hipcub, ADeviceClassRunsWithoutCudasNames) {
  thrust::device_vector<int> items(101, 3);
  int* const first = items.data().get();
  std::size_t bytes = 0;
  ASSERT_EQ(cub::DeviceReduce::Sum(nullptr, bytes, first, first + 100, 100), hipSuccess);
  thrust::device_vector<char> scratch(bytes);
  ASSERT_EQ(HipcubDebug(cub::DeviceReduce::Sum(scratch.data().get(), bytes, first, first + 100, 100)), hipSuccess);
  EXPECT_EQ(items[100], 300);
}

__global__ void sum_lane_ids(unsigned* sums) {
  __shared__ hipcub::WarpReduce<unsigned>::TempStorage storage;
  const unsigned sum = hipcub::WarpReduce<unsigned>(storage).Sum(hipcub::LaneId());
  if (threadIdx.x % warpSize == 0) sums[threadIdx.x / warpSize] = sum;
}

TEST(Hipcub, AWarpIsAWholeWave) {
  constexpr unsigned lanes = HIPCUB_WARP_THREADS;
  thrust::device_vector<unsigned> sums(2);
  hipLaunchKernelGGL(sum_lane_ids, 1, 2 * lanes, 0, nullptr, sums.data().get());
  EXPECT_EQ(sums[0], lanes * (lanes - 1) / 2);
  EXPECT_EQ(sums[1], lanes * (lanes - 1) / 2);
}

}  // namespace hipcub_test

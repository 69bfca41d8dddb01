// lanes: emulator
// What HIP's cooperative groups do that CUDA's do not. testing/porting/cuda_groups_test.cpp has the rest.
#include <hip/hip_cooperative_groups.h>

#include <vector>

#include "support.h"

namespace groups_test {
namespace {

namespace cg = cooperative_groups;
using Groups = emulator_test::fixture;
using GroupsDeathTest = emulator_test::fixture;

__global__ void sum_ranks_of_wave(int* sums) {
  const auto wave = cg::tiled_partition<warpSize>(cg::this_thread_block());
  sums[0] = cg::reduce(wave, static_cast<int>(wave.thread_rank()), cg::plus<int>());
  if (wave.thread_rank() % 2 == 1) sums[1] = static_cast<int>(cg::coalesced_threads().size());
}

TEST_F(Groups, ATileOrACoalescedGroupCanSpanTheWave) {
  const emulator_test::device_array<int> sums(2);
  hipLaunchKernelGGL(sum_ranks_of_wave, 1, warpSize, 0, nullptr, sums.data());
  EXPECT_EQ(sums.read(), (std::vector<int>{warpSize * (warpSize - 1) / 2, warpSize / 2}));
}

__global__ void make_tile(unsigned size) { cg::tiled_partition(cg::this_thread_block(), size).sync(); }
__global__ void synchronise_grid() { cg::this_grid().sync(); }

void finish() { EXPECT_HIP(hipDeviceSynchronize()); }

TEST_F(GroupsDeathTest, AnOversizedTileAndAGridBarrierAreReported) {
  EXPECT_DEATH((hipLaunchKernelGGL(make_tile, 1, 128, 0, nullptr, 2U * warpSize), finish()), "at most the wave size");
  EXPECT_DEATH((hipLaunchKernelGGL(synchronise_grid, 1, 1, 0, nullptr), finish()), "needs a cooperative launch");
}

}  // namespace
}  // namespace groups_test

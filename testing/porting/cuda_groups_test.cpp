// lanes: hip
// Cooperative groups. Under nvcc the toolkit serves them, so a run on an NVIDIA GPU checks the expected values.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <vector>

namespace cuda_groups_test {

namespace cg = cooperative_groups;

constexpr int block_threads = 128;
constexpr int all_threads = 2 * block_threads;

// Each kernel returns several numbers for each thread, and the tests give what they should be.
using results = std::vector<int>;
constexpr int most_results = 12;

struct recorder {
  int* next;

  __device__ explicit recorder(int* all) : next(all + cg::this_grid().thread_rank() * most_results) {}

  template <class... Values>
  __device__ void operator()(Values... values) {
    ((*next++ = static_cast<int>(values)), ...);
  }
};

void expect_results(void (*kernel)(int*), results (*expected)(int thread)) {
  int* all = nullptr;
  ASSERT_EQ(cudaMallocManaged(&all, sizeof(int) * most_results * all_threads), cudaSuccess);
  kernel<<<dim3(1, 2), dim3(16, 4, 2)>>>(all);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  for (int thread = 0; thread < all_threads && !testing::Test::HasFailure(); ++thread) {
    const results wanted = expected(thread);
    const int* first = all + std::ptrdiff_t{thread} * most_results;
    EXPECT_EQ(results(first, first + wanted.size()), wanted) << "thread " << thread;
  }
  EXPECT_EQ(cudaFree(all), cudaSuccess);
}

__device__ int this_thread_number() { return static_cast<int>(cg::this_grid().thread_rank()); }

__device__ int read_mirrored(const cg::thread_group& group, int* board) {
  board[group.thread_rank()] = this_thread_number();
  group.sync();
  const int mirrored = board[group.size() - 1 - group.thread_rank()];
  cg::sync(group);
  return mirrored;
}

__global__ void use_blocks(int* all) {
  __shared__ int board[block_threads];
  __shared__ int copy[block_threads];
  const cg::thread_block block = cg::this_thread_block();
  recorder record(all);
  record(block.thread_rank(), block.size(), block.group_index().y, block.thread_index().z, cg::this_grid().size());
  record(read_mirrored(block, board));
  record(read_mirrored(cg::tiled_partition(block, 8), &board[block.thread_rank() & ~7U]));
  block.sync();
  cg::memcpy_async(block, copy, board, sizeof(board));
  cg::wait(block);
  record(copy[block.thread_rank() ^ 64]);
}

TEST(CudaGroups, ABlockKnowsItsThreadsAndSynchronisesThem) {
  expect_results(use_blocks, [](int thread) {
    return results{thread % 128, 128, thread / 128, thread / 64 % 2, 256, thread ^ 127, thread ^ 7, thread ^ 64};
  });
}

struct wide {
  double number;
  char letter;
};

__global__ void use_tiles(int* all) {
  const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto tile = cg::tiled_partition<8>(warp);
  const int thread = this_thread_number();
  recorder record(all);
  record(tile.thread_rank(), tile.meta_group_rank(), warp.meta_group_size());
  record(warp.shfl(thread, 5), tile.shfl_up(thread, 2), tile.shfl_down(wide{1.0 * thread, 'a'}, 3).number);
  record(warp.shfl_xor(thread, 17), tile.ballot(thread % 3 == 0 ? 1 : 0), tile.any(thread == 77 ? 1 : 0) != 0);
  record(warp.all(thread != 77 ? 1 : 0) != 0);
}

TEST(CudaGroups, ATileShufflesAndVotes) {
  expect_results(use_tiles, [](int thread) {
    const int rank = thread % 8;
    const int multiples_of_three[] = {0b01001001, 0b00100100, 0b10010010};
    return results{rank,
                   thread / 8 % 4,
                   4,
                   thread / 32 * 32 + 5,
                   rank < 2 ? thread : thread - 2,
                   rank < 5 ? thread + 3 : thread,
                   thread ^ 17,
                   multiples_of_three[(thread - rank) % 3],
                   thread / 8 == 9 ? 1 : 0,
                   thread / 32 == 2 ? 0 : 1};
  });
}

__global__ void combine_in_tiles(int* all) {
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  const int thread = this_thread_number();
  recorder record(all);
  record(cg::inclusive_scan(tile, 2), cg::exclusive_scan(tile, 2), cg::reduce(tile, thread, cg::plus<int>()));
  // The tiles of one wave take different branches.
  if (tile.meta_group_rank() % 2 == 0) {
    record(cg::reduce(tile, thread, cg::less<int>()));
  } else {
    record(cg::reduce(tile, thread, cg::greater<int>()));
  }
}

TEST(CudaGroups, ATileReducesAndScans) {
  expect_results(combine_in_tiles, [](int thread) {
    const int rank = thread % 16;
    const int first = thread - rank;
    return results{2 * rank + 2, 2 * rank, 16 * first + 120, thread / 16 % 2 == 0 ? first : first + 15};
  });
}

__global__ void use_partitions(int* all) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const int thread = this_thread_number();
  recorder record(all);
  const cg::coalesced_group same = cg::labeled_partition(warp, thread % 32 % 3);
  record(same.size(), same.thread_rank(), same.shfl(thread, 1), cg::reduce(same, 1, cg::plus<int>()));
  record(same.ballot(thread % 32 < 6 ? 1 : 0), cg::tiled_partition(same, 4).size());
  record(cg::binary_partition(warp, thread % 32 < 5).size(), warp.match_any(thread % 32 / 30));
  if (thread % 4 == 1) {
    const cg::coalesced_group active = cg::coalesced_threads();
    record(active.size(), active.thread_rank());
  } else {
    record(0, 0);
  }
}

TEST(CudaGroups, CoalescedGroupsHoldAnyLanesOfAWarp) {
  expect_results(use_partitions, [](int thread) {
    const int lane = thread % 32;
    const int size = lane % 3 == 2 ? 10 : 11;
    const bool active = thread % 4 == 1;
    return results{size,
                   lane / 3,
                   thread - lane + lane % 3 + 3,
                   size,
                   0b11,
                   lane / 3 < 8 ? 4 : size - 8,
                   lane < 5 ? 5 : 27,
                   lane < 30 ? (1 << 30) - 1 : -(1 << 30),
                   active ? 8 : 0,
                   active ? lane / 4 : 0};
  });
}

}  // namespace cuda_groups_test

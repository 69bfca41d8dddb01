// lanes: hip
#include <algorithm>
#include <numeric>

#include "testing/porting/cub_support.h"

namespace cub_collectives_test {

using namespace support;
using Word = unsigned long long;
using Words = std::vector<Word>;

constexpr Word init = 3ULL << 32 | 2;
constexpr Word nothing = 1ULL << 32;

using Kernel = void (*)(const Word*, Word*);

Words results_of(Kernel kernel, dim3 shape, const Words& values, std::size_t count) {
  on_device<Word> input(values);
  on_device<Word> output(count);
  kernel<<<1, shape>>>(input.get(), output.get());
  EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  return output.front(count);
}

Word joined(const Words& values, int first, int last, Word start = nothing) {
  return std::accumulate(values.begin() + first, values.begin() + last, start, join());
}

Word added(const Words& values, int first, int last) {
  return std::accumulate(values.begin() + first, values.begin() + last, Word{0});
}

__global__ void warp_scans(const Word* input, Word* output) {
  using Scan = cub::WarpScan<Word, 16>;
  __shared__ Scan::TempStorage storage[4];
  Scan scan(storage[threadIdx.x / 16]);
  const Word value = input[threadIdx.x];
  Word* const out = output + threadIdx.x * 11;
  scan.InclusiveSum(value, out[0]);
  scan.ExclusiveSum(value, out[1], out[2]);
  scan.InclusiveScan(value, out[3], join(), out[4]);
  scan.InclusiveScan(value, out[5], init, join());
  scan.ExclusiveScan(value, out[6], init, join(), out[7]);
  scan.Scan(value, out[8], out[9], init, join());
  out[10] = scan.Broadcast(value, 5);
}

TEST(CubWarp, Scans) {
  const Words values = digits(64);
  Words expected;
  for (int i = 0; i < 64; ++i) {
    const int first = i - i % 16;
    const Word total = joined(values, first, first + 16);
    const Word inclusive = joined(values, first, i + 1, init);
    const Word exclusive = joined(values, first, i, init);
    expected.insert(expected.end(), {added(values, first, i + 1), added(values, first, i),
                                     added(values, first, first + 16), joined(values, first, i + 1), total, inclusive,
                                     exclusive, total, inclusive, exclusive, joined(values, first + 5, first + 6)});
  }
  EXPECT_EQ(results_of(warp_scans, 64, values, expected.size()), expected);
}

__global__ void warp_reductions(const Word* input, Word* output) {
  using Reduce = cub::WarpReduce<Word>;
  __shared__ Reduce::TempStorage storage[2];
  Reduce reduce(storage[threadIdx.x / 32]);
  const Word value = input[threadIdx.x];
  const unsigned lane = threadIdx.x % 32;
  const Word sums[] = {reduce.Sum(value), reduce.Reduce(value, join(), 21),
                       reduce.HeadSegmentedReduce(value, static_cast<int>(lane % 11 == 0), join()),
                       reduce.TailSegmentedSum(value, static_cast<int>(lane % 11 == 10))};
  for (unsigned i = 0; i < 4; ++i) output[threadIdx.x * 4 + i] = (i < 2 ? lane : lane % 11) == 0 ? sums[i] : 0;
}

TEST(CubWarp, Reduces) {
  const Words values = digits(64);
  Words expected;
  for (int i = 0; i < 64; ++i) {
    const bool leads = i % 32 == 0;
    const bool is_head = i % 32 % 11 == 0;
    const int last = std::min(i + 11, i - i % 32 + 32);
    expected.insert(expected.end(), {leads ? added(values, i, i + 32) : 0, leads ? joined(values, i, i + 21) : 0,
                                     is_head ? joined(values, i, last) : 0, is_head ? added(values, i, last) : 0});
  }
  EXPECT_EQ(results_of(warp_reductions, 64, values, expected.size()), expected);
}

__global__ void narrow_then_wide(const Word* input, Word* output) {
  __shared__ cub::WarpScan<Word, 16>::TempStorage narrow;
  __shared__ cub::WarpScan<Word>::TempStorage wide;
  Word value = input[threadIdx.x];
  if (threadIdx.x < 16) cub::WarpScan<Word, 16>(narrow).InclusiveSum(value, value);
  cub::WarpScan<Word>(wide).InclusiveSum(value, value);
#ifdef REAL_CUB
  if (threadIdx.x == 31) *output = value;
#else
  if (cub::LaneId() == CUB_PTX_WARP_THREADS - 1) *output = value;
#endif
}

TEST(CubWarp, WaitsForLanesThatAreStillInANarrowerScan) {
  EXPECT_EQ(results_of(narrow_then_wide, 32, Words(32, 1), 1), Words{152});
}

__global__ void scan_short_warp(const Word* input, Word* output) {
  __shared__ cub::WarpScan<Word>::TempStorage storage;
  cub::WarpScan<Word>(storage).InclusiveSum(input[threadIdx.x], output[threadIdx.x]);
}

TEST(CubWarp, ScansABlockShorterThanItself) {
  EXPECT_EQ(results_of(scan_short_warp, 3, {1, 2, 3}, 3), (Words{1, 3, 6}));
}

#ifndef REAL_CUB  // CUB 3.0 has no Min and Max in WarpReduce, and passes constants in some of these calls.

constexpr Word host_constant = 2;

struct add_references {
  __device__ Word operator()(Word& a, Word& b) const { return a + b; }
};

__global__ void loose_arguments(const Word* input, Word* output) {
  __shared__ cub::WarpReduce<Word>::TempStorage storage;
  Word out[7];
  out[0] = cub::WarpReduce<Word>(storage).Min(input[threadIdx.x]);
  out[1] = cub::WarpReduce<Word>(storage).Max(input[threadIdx.x]);
  out[2] = cub::BlockReduce<Word, 32>().Reduce(host_constant, add_references());
  cub::BlockScan<Word, 32>().InclusiveSum(3, out[3], out[4]);
  cub::BlockScan<Word, 32>().ExclusiveScan(host_constant, out[5], 9, add_references());
  bool so_far = false;
  bool any = false;
  cub::BlockScan<bool, 32>().InclusiveScan(
      threadIdx.x == 7, so_far, [](bool a, bool b) { return a || b; }, any);
  out[6] = any && !so_far ? 1 : 0;
  if (threadIdx.x == 0) memcpy(output, out, sizeof(out));
}

TEST(CubBlock, TakesConstantsLiteralsLambdasAndOperatorsOnReferences) {
  Words values(32, 50);
  values[9] = 4;
  values[30] = 77;
  EXPECT_EQ(results_of(loose_arguments, 32, values, 7), (Words{4, 77, 64, 3, 96, 9, 1}));
}

#endif

__global__ void block_collectives(const Word* input, Word* output) {
  using Scan = cub::BlockScan<Word, 24, cub::BLOCK_SCAN_WARP_SCANS, 4>;
  using Reduce = cub::BlockReduce<Word, 24, cub::BLOCK_REDUCE_WARP_REDUCTIONS, 4>;
  __shared__ union {
    Scan::TempStorage scan;
    Reduce::TempStorage reduce;
  } storage;
  const unsigned rank = threadIdx.y * 24 + threadIdx.x;
  const Word value = input[rank];
  Word* const out = output + rank * 7;
  Scan(storage.scan).ExclusiveSum(value, out[0], out[1]);
  __syncthreads();
  Scan(storage.scan).InclusiveScan(value, out[2], join());
  __syncthreads();
  Scan(storage.scan).ExclusiveScan(value, out[3], init, join(), out[4]);
  __syncthreads();
  const Word part = Reduce(storage.reduce).Reduce(value, join(), 70);
  Word twice[] = {value, value};
  const Word sum = Reduce().Sum(twice);
  out[5] = rank == 0 ? part : 0;
  out[6] = rank == 0 ? sum : 0;
}

TEST(CubBlock, ScansAndReduces) {
  const Words values = digits(96);
  Words expected;
  for (int i = 0; i < 96; ++i) {
    expected.insert(expected.end(),
                    {added(values, 0, i), added(values, 0, 96), joined(values, 0, i + 1), joined(values, 0, i, init),
                     joined(values, 0, 96), i == 0 ? joined(values, 0, 70) : 0, i == 0 ? 2 * added(values, 0, 96) : 0});
  }
  EXPECT_EQ(results_of(block_collectives, dim3(24, 4), values, expected.size()), expected);
}

struct running_prefix {
  Word prefix;

  __device__ Word operator()(Word total) {
    const Word before = prefix;
    prefix = join()(prefix, total);
    return before;
  }
};

constexpr int long_range = 1000;

__global__ void scan_tile_by_tile(const Word* input, Word* output) {
  using Load = cub::BlockLoad<Word, 64, 3, cub::BLOCK_LOAD_TRANSPOSE>;
  using Store = cub::BlockStore<Word, 64, 3>;
  running_prefix carry{init};
  for (int first = 0; first < long_range; first += 64 * 3) {
    Word items[3];
    Load().Load(input + first, items, long_range - first, nothing);
    cub::BlockScan<Word, 64>().ExclusiveScan(items, items, join(), carry);
    Store().Store(output + first, items, long_range - first);
    __syncthreads();
  }
}

TEST(CubBlock, CarriesAPrefixFromTileToTile) {
  const Words values = digits(long_range);
  Words expected(values.size());
  std::exclusive_scan(values.begin(), values.end(), expected.begin(), init, join());
  EXPECT_EQ(results_of(scan_tile_by_tile, 64, values, expected.size()), expected);
}

struct running_sum {
  Word sum;

  __device__ Word operator()(Word total) { return (sum += total) - total; }
};

__global__ void scan_with_each_callback(const Word* input, Word* output) {
  using Scan = cub::BlockScan<Word, 64>;
  running_sum carry{100};
  Scan().InclusiveSum(input[threadIdx.x], output[threadIdx.x], carry);
  __syncthreads();
  Scan().ExclusiveSum(input[threadIdx.x], output[64 + threadIdx.x], carry);
  __syncthreads();
  Scan().InclusiveScan(input[threadIdx.x], output[128 + threadIdx.x], thrust::plus<>(), carry);
}

TEST(CubBlock, CallsBackInEveryKindOfScan) {
  Words expected(192);
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = i + (i / 64 == 1 ? 100 : 101);
  EXPECT_EQ(results_of(scan_with_each_callback, 64, Words(64, 1), expected.size()), expected);
}

__global__ void transpose(const Word* input, Word* output) {
  Word items[2];
  cub::BlockLoad<Word, 3, 2, cub::BLOCK_LOAD_STRIPED>().Load(input, items);
  cub::BlockStore<Word, 3, 2>().Store(output, items);
  cub::BlockLoad<Word, 3, 2>().Load(input, items);
  cub::BlockStore<Word, 3, 2, cub::BLOCK_STORE_STRIPED>().Store(output + 6, items);
}

TEST(CubBlock, MovesStripedTiles) {
  EXPECT_EQ(results_of(transpose, 3, {0, 1, 2, 3, 4, 5}, 12), (Words{0, 3, 1, 4, 2, 5, 0, 2, 4, 1, 3, 5}));
}

}  // namespace cub_collectives_test

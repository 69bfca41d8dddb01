// lanes: emulator
// The kernel language: launches, barriers, wave operations, atomics and progress.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support.h"

namespace kernel_test {
namespace {

namespace emulator = ramjet::emulator;
using emulator_test::device_array;
using Kernel = emulator_test::fixture;
using KernelDeathTest = emulator_test::fixture;
using ints = std::vector<int>;

template <class Body, class T>
__global__ void store_results(Body body, T* results) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  results[thread] = body(static_cast<int>(thread));
}

/// What `body` returns in each thread of a grid, given the thread's number.
template <class Body>
auto results_of(unsigned blocks, unsigned threads, Body body, std::size_t shared_bytes = 0) {
  const device_array<decltype(body(0))> results(std::size_t{blocks} * threads);
  hipLaunchKernelGGL(store_results, blocks, threads, shared_bytes, nullptr, body, results.data());
  return results.read();
}

template <class Formula>
auto tabulate(int count, Formula formula) {
  std::vector<decltype(formula(0))> values;
  values.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) values.push_back(formula(i));
  return values;
}

/// Runs two waves, and compares each thread's result with a formula of its number.
template <class Body, class Formula>
void check_waves(Body body, Formula formula) {
  EXPECT_EQ(results_of(1, 2 * warpSize, body), tabulate(2 * warpSize, formula));
}

__global__ void count_visits(int* visits) {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  if (__lane_id() == thread % warpSize) ++visits[block * blockDim.x * blockDim.y * blockDim.z + thread];
}

TEST_F(Kernel, RunsEachThreadOfAThreeDimensionalGridOnce) {
  const device_array<int> visits(std::size_t{24} * 105);
  hipLaunchKernelGGL(count_visits, dim3(2, 3, 4), dim3(7, 5, 3), 0, nullptr, visits.data());
  EXPECT_EQ(visits.read(), ints(std::size_t{24} * 105, 1));
}

TEST_F(Kernel, KnowsWhetherItIsInAKernel) {
  EXPECT_EQ(results_of(1, 1, [](int) { return emulator::in_kernel() ? 1 : 0; }), ints{1});
  EXPECT_FALSE(emulator::in_kernel());
}

__global__ void store(int* target, int value = 5) { *target = value; }
__global__ void overloaded(int* target, int /*tag*/) { *target = 1; }
__global__ void overloaded(int* target, double /*tag*/) { *target = 2; }

template <int Base, class... Terms>
__global__ void store_sum(int* target, Terms... terms) {
  *target = (Base + ... + terms);
}

TEST_F(Kernel, LaunchesWhateverACallCouldName) {
  const device_array<int> results(6);
  hipLaunchKernelGGL(store, 1, 1, 0, nullptr, results.data());
  hipLaunchKernelGGL(overloaded, 1, 1, 0, nullptr, results.data() + 1, 0.5);
  hipLaunchKernelGGL(store_sum<10>, 1, 1, 0, nullptr, results.data() + 2, 1, 2);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(store_sum<20, int>), 1, 1, 0, nullptr, results.data() + 3, 4);
  void (*pointer)(int*, int) = store;
  hipLaunchKernelGGL(pointer, 1, 1, 0, nullptr, results.data() + 4, 7);
  pointer = overloaded;
  hipLaunchKernelGGL(pointer, 1, 1, 0, nullptr, results.data() + 5, 0);
  EXPECT_EQ(results.read(), (ints{5, 2, 13, 24, 7, 1}));
}

__device__ int launches_seen;
__global__ void count_launch() { ++launches_seen; }

TEST_F(Kernel, NeedsNoArguments) {
  const int before = launches_seen;
  hipLaunchKernelGGL(count_launch, 1, 1, 0, nullptr);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(launches_seen, before + 1);
}

TEST_F(Kernel, ConvertsArgumentsWhenItIsLaunched) {
  const device_array<int> result(1);
  int value = 1;
  hipLaunchKernelGGL(store, 1, 1, 0, nullptr, result.data(), std::ref(value));
  ++value;
  EXPECT_EQ(result.read(), ints{1});
}

TEST_F(Kernel, OwnsItsArgumentsUntilItHasRunAndTheirDestructorsMayCallTheRuntime) {
  auto owner = std::make_shared<device_array<int>>(ints{42});
  const std::weak_ptr<device_array<int>> observer = owner;
  const int* items = owner->data();
  const device_array<int> result(1);
  {
    const auto body = [items, kept = std::move(owner)](int) { return *items; };
    hipLaunchKernelGGL(store_results, 1, 1, 0, nullptr, body, result.data());
  }
  EXPECT_FALSE(observer.expired());
  EXPECT_EQ(result.read(), ints{42});
  EXPECT_TRUE(observer.expired());
}

struct alignas(256) aligned_number {
  int value;
};

__global__ void store_misalignment(int* target, const aligned_number& number) {
  *target = number.value + static_cast<int>(reinterpret_cast<std::uintptr_t>(&number) % alignof(aligned_number));
}

TEST_F(Kernel, KeepsTheAlignmentOfItsArguments) {
  const device_array<int> results(8);
  for (int i = 0; i < 8; ++i) {
    hipLaunchKernelGGL(store_misalignment, 1, 1, 0, nullptr, results.data() + i, aligned_number{3});
  }
  EXPECT_EQ(results.read(), ints(8, 3));
}

struct throws_when_copied {
  throws_when_copied() = default;
  throws_when_copied(const throws_when_copied& /*other*/) { throw std::runtime_error("copied"); }
};

__global__ void store_one(int* target, const std::shared_ptr<int>& /*owner*/, const throws_when_copied& /*last*/) {
  *target = 1;
}

TEST_F(Kernel, IsNotQueuedAndKeepsNoArgumentIfCopyingOneThrows) {
  const device_array<int> result(1);
  const auto owner = std::make_shared<int>();
  const auto launch = [&] {
    hipLaunchKernelGGL(store_one, 1, 1, 0, nullptr, result.data(), owner, throws_when_copied());
  };
  EXPECT_THROW(launch(), std::runtime_error);
  EXPECT_EQ(owner.use_count(), 1);
  EXPECT_EQ(result.read(), ints{0});
}

TEST_F(Kernel, LaunchPastALimitIsRefusedAndDoesNotRun) {
  const device_array<int> result(1);
  const auto launch = [&](dim3 grid, dim3 block, std::size_t shared_bytes) {
    hipLaunchKernelGGL(store, grid, block, shared_bytes, nullptr, result.data());
    return hipGetLastError();
  };
  EXPECT_EQ(launch(0, 1, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, {1, 1, 0}, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, 1025, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, {32, 32, 2}, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, {1U << 16, 1U << 16}, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1U << 24, 256, 0), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, 1, 65537), hipErrorInvalidValue);
  EXPECT_EQ(result.read(), ints{0});
  EXPECT_HIP(launch(1, 1024, 65536));
  EXPECT_EQ(result.read(), ints{5});
}

TEST_F(Kernel, EachResidentBlockHasItsOwnSharedMemory) {
  const auto mirror = [](int thread) {
    __shared__ int fixed[100];
    HIP_DYNAMIC_SHARED(int, sized)
    fixed[threadIdx.x] = sized[threadIdx.x] = thread;
    __builtin_amdgcn_s_sleep(1);
    __syncthreads();
    return fixed[99 - threadIdx.x] + sized[99 - threadIdx.x];
  };
  EXPECT_EQ(results_of(9, 100, mirror, 100 * sizeof(int)),
            tabulate(900, [](int thread) { return 2 * (thread / 100 * 100 + 99 - thread % 100); }));
}

TEST_F(Kernel, DynamicSharedMemoryStartsPoisonedInEveryBlock) {
  const auto read_then_clear = [](int) {
    HIP_DYNAMIC_SHARED(unsigned, words)
    return std::exchange(words[0], 0U);
  };
  EXPECT_EQ(results_of(3, 1, read_then_clear, 4), std::vector<unsigned>(3, 0xCDCDCDCD));
}

// It is volatile because clang would otherwise see that it is only ever set to 0, and fold every read.
__shared__ volatile unsigned shared_by_kernels;

// The large array makes poisoning every variable too dear, so most blocks get only those that the kernel has written.
TEST_F(Kernel, StaticSharedMemoryStartsPoisonedInEveryBlock) {
  thread_local int of_the_host = 5;
  const auto read_then_clear = [](int thread) {
    __shared__ unsigned words[10'000];
    __builtin_amdgcn_s_sleep(1);
    const unsigned at_namespace_scope = shared_by_kernels;
    shared_by_kernels = 0;
    return uint2(std::exchange(words[thread], 0U), at_namespace_scope);
  };
  for (int launch = 0; launch < 2; ++launch) {
    EXPECT_EQ(results_of(50, 1, read_then_clear), std::vector<uint2>(50, uint2(0xCDCDCDCD, 0xCDCDCDCD)));
  }
  EXPECT_EQ(++of_the_host, 6);
}

TEST_F(Kernel, BarriersCountTheVotesOfLiveThreads) {
  const auto vote = [](int thread) {
    if (thread >= 90) return int4(0);
    const int count = __syncthreads_count(thread % 3);
    const int some = __syncthreads_or(thread == 89 ? 1 : 0) + 2 * __syncthreads_or(0);
    return int4(count, some, __syncthreads_and(1), __syncthreads_and(thread));
  };
  EXPECT_EQ(results_of(1, 200, vote), tabulate(200, [](int i) { return i < 90 ? int4(60, 1, 1, 0) : int4(0); }));
}

TEST_F(Kernel, ShufflesStayWithinTheirWidth) {
  check_waves([](int i) { return __shfl(i, 3); }, [](int i) { return i - i % warpSize + 3; });
  check_waves([](int i) { return __shfl(i, 11, 8); }, [](int i) { return i - i % 8 + 3; });
  check_waves([](int i) { return __shfl_up(i, 3, 16); }, [](int i) { return i % 16 < 3 ? i : i - 3; });
  check_waves([](int i) { return __shfl_down(i, 3); }, [](int i) { return i % warpSize + 3 < warpSize ? i + 3 : i; });
  check_waves([](int i) { return __shfl_xor(i * 0.1, 5); }, [](int i) { return (i ^ 5) * 0.1; });
}

TEST_F(Kernel, CrossLaneInstructionsMoveDataAsAmdDefines) {
  constexpr int shift_row_right_by_2 = 0x112;
  constexpr int swap_neighbours = 0x041F;
  check_waves([](int i) { return __builtin_amdgcn_update_dpp(-1, i, shift_row_right_by_2, 0xF, 0x7, false); },
              [](int i) { return i % 16 < 2 || i % 16 >= 12 ? -1 : i - 2; });
  check_waves([](int i) { return __builtin_amdgcn_ds_swizzle(i, swap_neighbours); }, [](int i) { return i ^ 1; });
  check_waves([](int i) { return __builtin_amdgcn_ds_permute(4 * (i + 1), i); },
              [](int i) { return i % warpSize == 0 ? i + warpSize - 1 : i - 1; });
  check_waves([](int i) { return i % 8 < 5 ? 0 : __builtin_amdgcn_readfirstlane(i); },
              [](int i) { return i % 8 < 5 ? 0 : i - i % warpSize + 5; });
  check_waves([](int) { return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0)); },
              [](int i) { return static_cast<unsigned>(i % warpSize); });
}

TEST_F(Kernel, VotesSeeOnlyTheLanesThatExist) {
  const auto vote = [](int i) { return int3(static_cast<int>(__ballot(i % 2)), __any(i / 4), __all(5 - i)); };
  EXPECT_EQ(results_of(1, 5, vote), std::vector<int3>(5, int3(0b01010, 1, 1)));
  EXPECT_EQ(results_of(1, 6, vote), std::vector<int3>(6, int3(0b101010, 1, 0)));
}

TEST_F(Kernel, DivergedLanesVoteApartAndThenReconverge) {
  const auto diverge = [](int i) {
    unsigned inside = 0;
    if (i % 4 == 0) inside = __popcll(__ballot(1));
    const unsigned after = __popcll(__ballot(1));
    return uint2(inside, after);
  };
  check_waves(diverge, [](int i) { return uint2(i % 4 == 0 ? warpSize / 4 : 0, warpSize); });
}

using emulator::detail::call_site;

// Without the logical warp, lanes 0 to 3 would shuffle alone on the earlier line, and read 0 from an inactive lane.
TEST_F(Kernel, LanesOfALogicalWarpWaitForEachOtherOnAnyLine) {
  const auto swap_halves = [](int i) {
    const int first = i % warpSize / 8 * 8;
    if (i % 8 < 4) return __shfl_xor(i, 4, 8, call_site::here().among(first, 8));
    return __shfl_xor(i, 4, 8, call_site::here().among(first, 8));
  };
  check_waves(swap_halves, [](int i) { return i ^ 4; });
}

TEST_F(KernelDeathTest, LanesOfALogicalWarpInDifferentCollectivesAreADeadlock) {
  const auto disagree = [](int i) {
    const call_site site = call_site::here().among(0, 2);
    return i == 0 ? __shfl(i, 1, 2, site) : __any(1, site);
  };
  EXPECT_DEATH(results_of(1, 2, disagree), "deadlock in .* the lanes of a warp wait in different collectives");
}

TEST_F(Kernel, WaveBarrierOrdersSharedMemory) {
  const auto read_neighbour = [](int i) {
    __shared__ int values[2 * warpSize];
    values[i] = i;
    __builtin_amdgcn_wave_barrier();
    return values[i ^ 1];
  };
  check_waves(read_neighbour, [](int i) { return i ^ 1; });
}

__global__ void apply_atomics(int* cells, unsigned* rings, float* sum) {
  const auto i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  atomicAdd(cells, 1);
  atomicSub(cells + 1, 2);
  atomicMin(cells + 2, 10 - i);
  atomicMax(cells + 3, i);
  atomicOr(cells + 4, 1 << i % 8);
  atomicAnd(cells + 5, ~(1 << i % 4));
  atomicXor(cells + 6, i + 1);
  for (int seen = 0; !__hip_atomic_compare_exchange_strong(cells + 7, &seen, seen + 1, __ATOMIC_RELAXED,
                                                           __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);) {
  }
  atomicInc(rings, 6);
  atomicDec(rings + 1, 6);
  atomicAdd(sum, 0.5F);
}

TEST_F(Kernel, AtomicsCombineEveryThreadAndWrapAround) {
  const device_array<int> cells(ints{INT_MAX, 0, 0, 0, 0, 0xFF, 0, 0});
  const device_array<unsigned> rings(2);
  const device_array<float> sum(1);
  hipLaunchKernelGGL(apply_atomics, 5, 20, 0, nullptr, cells.data(), rings.data(), sum.data());
  EXPECT_EQ(cells.read(), (ints{INT_MIN + 99, -200, -89, 99, 0xFF, 0xF0, 100, 100}));
  EXPECT_EQ(rings.read(), (std::vector<unsigned>{2, 5}));
  EXPECT_EQ(sum.read()[0], 50);
}

/// Each thread waits for its turn, and the last thread of the grid goes first.
__global__ void take_turns_backwards(unsigned* turn) {
  const unsigned mine = gridDim.x * blockDim.x - 1 - (blockIdx.x * blockDim.x + threadIdx.x);
  while (__hip_atomic_load(turn, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) != mine) {
  }
  __hip_atomic_store(turn, mine + 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
}

unsigned turns_taken(unsigned blocks, unsigned threads) {
  const device_array<unsigned> turn(1);
  hipLaunchKernelGGL(take_turns_backwards, blocks, threads, 0, nullptr, turn.data());
  return turn.read()[0];
}

TEST_F(Kernel, SpinningLetsLaterLanesWavesAndBlocksRun) { EXPECT_EQ(turns_taken(4, 70), 280U); }

TEST_F(Kernel, ALaneThatKeepsRetakingALockLetsAnotherHaveIt) {
  for (const int fences : {0, 1, 4, 16, 40}) {
    const device_array<int> words(2);
    const auto wait_under_lock = [fences, lock = words.data(), flag = words.data() + 1](int thread) {
      // A lane that is starved gives up, so that the test fails and does not hang.
      for (int tries = 0; tries < 100000; ++tries) {
        if (atomicCAS(lock, 0, 1) != 0) continue;
        for (int i = 0; i < fences; ++i) __threadfence();
        if (thread == 1) *flag = 7;
        const int seen = *flag;
        atomicExch(lock, 0);
        if (seen != 0) return seen;
      }
      return -1;
    };
    EXPECT_EQ(results_of(1, 2, wait_under_lock), (ints{7, 7})) << fences << " fences";
  }
}

TEST_F(Kernel, ActiveMaskLeavesOutALaneThatPollsForTheCaller) {
  const device_array<int> flag(1);
  const auto ask = [raised = flag.data()](int thread) {
    while (thread == 1 && atomicAdd(raised, 0) == 0) continue;
    const unsigned long long active = __activemask();
    atomicExch(raised, 1);
    return static_cast<int>(active);
  };
  EXPECT_EQ(results_of(1, 3, ask), (ints{0b101, 0b010, 0b101}));
}

TEST_F(Kernel, SpinningOnAVolatileFlagProgressesThroughFencesVotesAndBarriers) {
  for (void (*pause)() :
       {+[] { __threadfence(); }, +[] { __threadfence_block(); }, +[] { __any(1); }, +[] { __syncthreads(); }}) {
    const device_array<int> flag(1);
    const auto wait_for_second_block = [pause, raised = static_cast<volatile int*>(flag.data())](int thread) {
      if (thread == 1) *raised = 7;
      while (*raised == 0) pause();
      return *raised;
    };
    EXPECT_EQ(results_of(2, 1, wait_for_second_block), (ints{7, 7}));
  }
}

ints ticket_order(std::uint64_t seed) {
  emulator::set_seed(seed);
  const device_array<int> counter(1);
  return results_of(40, 1, [next = counter.data()](int) { return atomicAdd(next, 1); });
}

TEST_F(Kernel, SeedChoosesTheOrderOfBlocksAndReplaysIt) {
  EXPECT_EQ(ticket_order(1), ticket_order(1));
  EXPECT_NE(ticket_order(1), ticket_order(2));
  emulator::set_blocks_in_flight(1);
  EXPECT_EQ(ticket_order(0), tabulate(40, [](int i) { return i; }));
  ints shuffled = ticket_order(1);
  EXPECT_FALSE(std::is_sorted(shuffled.begin(), shuffled.end()));
  std::sort(shuffled.begin(), shuffled.end());
  EXPECT_EQ(shuffled, ticket_order(0));
}

/// For each thread of two waves, how many ran before it. Nothing in the kernel lets another lane run.
ints thread_order(std::uint64_t seed) {
  emulator::set_seed(seed);
  const device_array<int> counter(1);
  return results_of(1, 2 * warpSize, [next = counter.data()](int) { return (*next)++; });
}

TEST_F(Kernel, SeedChoosesTheOrderOfWavesAndLanesAndReplaysIt) {
  EXPECT_EQ(thread_order(0), tabulate(2 * warpSize, [](int i) { return i; }));
  std::set<std::pair<bool, bool>> seen;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const ints order = thread_order(seed);
    EXPECT_EQ(thread_order(seed), order);
    seen.emplace(order[0] < order[warpSize], order[0] < order[warpSize / 2]);
  }
  EXPECT_EQ(seen.size(), 4U);
}

/// Whether all threads see the value that thread 0 stores.
bool broadcasts(std::uint64_t seed, bool with_barrier) {
  emulator::set_seed(seed);
  const auto broadcast = [with_barrier](int) {
    __shared__ volatile int value;  // Otherwise clang folds the read to the only value that is ever stored.
    if (threadIdx.x == 0) value = 7;
    if (with_barrier) __syncthreads();
    return value;
  };
  return results_of(4, 100, broadcast) == ints(400, 7);
}

TEST_F(Kernel, HostileSeedShowsAMissingBarrier) {
  EXPECT_TRUE(broadcasts(0, false));
  EXPECT_FALSE(broadcasts(1, false));
  EXPECT_TRUE(broadcasts(1, true));
}

TEST_F(Kernel, BlocksOverlapByDefaultButNeverPastTheLimit) {
  const device_array<int> resident(1);
  const ints seen = results_of(200, 1, [count = resident.data()](int) {
    const int with_this_one = atomicAdd(count, 1) + 1;
    atomicSub(count, 1);
    return with_this_one;
  });
  EXPECT_EQ(std::set<int>(seen.begin(), seen.end()), (std::set<int>{1, 2, 3, 4}));
}

TEST_F(KernelDeathTest, WaitingForABlockThatCannotStartIsReportedAsADeadlock) {
  EXPECT_EQ(turns_taken(4, 2), 8U);
  EXPECT_DEATH((emulator::set_seed(0), emulator::set_stall_limit(100'000), turns_taken(5, 2)),
               "deadlock in kernel take_turns_backwards, block \\([0-3], 0, 0\\), thread \\([01], 0, 0\\)");
}

TEST_F(KernelDeathTest, BarrierInHostCodeIsReported) { EXPECT_DEATH(__syncthreads(), "host code called a barrier"); }

// This must also build without a warning under the emulator's flags.
TEST_F(Kernel, BindsATemporaryToAReference) {
  const auto doubled_in_next_lane = [](int thread) {
    const int& doubled = 2 * thread;
    const int* volatile address = &doubled;
    return __shfl_xor(*address, 1);
  };
  EXPECT_EQ(results_of(1, 2, doubled_in_next_lane), (ints{2, 0}));
}

}  // namespace
}  // namespace kernel_test

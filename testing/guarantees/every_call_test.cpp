// lanes: hip
// What holds for every algorithm on the GPU: streams, threads, stale errors, no memory and, on the emulator, faults.
// They share a program because they share its kernels, which take long to compile.
#include <malloc.h>
#include <thrust/system/hip/graph.h>

#include <iostream>

#include "testing/guarantees/load.h"
#if RAMJET_ON_EMULATOR
#include "testing/guarantees/fault_sweep.h"
#endif

namespace every_call_test {

using namespace support;
using Items = thrust::device_vector<int>;

// Several tiles of every kernel.
constexpr std::size_t size = 13000;

/// Runs `run(call, its arrays)` for every call, each on fresh arrays, and compares with the host.
template <class Policy, class Run>
void expect_every_outcome(Run run) {
  const workload work(size);
  const auto calls = every_call<Policy, Items::iterator>();
  for (std::size_t i = 0; i < calls.size(); ++i) {
    Items all = work.fresh;
    EXPECT_EQ(run(calls[i], all), work.outcomes[i].value) << calls[i].name;
    EXPECT_TRUE(holds(all, work.outcomes[i].contents)) << calls[i].name;
  }
}

__global__ void copy_slowly(const volatile int* from, volatile int* to, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
}

TEST(Streams, HoldAllOfACallsWorkAndItsResult) {
  const stream_holder stream;
  const auto policy = thrust::hip::par_nosync.on(stream.get());
  expect_every_outcome<thrust::hip::par_nosync_t>([&](const auto& call, Items& all) {
    // The arrays are right only between two steps of the stream.
    Items brief(all.size(), 1);
    hipLaunchKernelGGL(copy_slowly, 1, 1, 0, stream.get(), all.data().get(), brief.data().get(), all.size());
    const std::ptrdiff_t value = call.run(policy, {brief.begin(), size});
    thrust::copy(policy, brief.begin(), brief.end(), all.begin());
    EXPECT_EQ(hipStreamSynchronize(stream.get()), hipSuccess);
    return value;
  });
}

TEST(Capture, RecordsEachCallUnlessThatSaysItWaits) {
  const stream_holder stream;
  const auto policy = thrust::hip::par_nosync.on(stream.get());
  const auto wait = [&] { EXPECT_EQ(hipStreamSynchronize(stream.get()), hipSuccess); };
  const std::vector<int> fresh = fresh_arrays(size);
  std::set<std::string> waiting;
  expect_every_outcome<thrust::hip::par_nosync_t>([&](const auto& call, Items& all) {
    const std::string name = call.name.substr(call.name.rfind(':') + 1);
    std::ptrdiff_t value = 0;
    const thrust::hip::graph recorded(stream.get(), [&] {
      try {
        value = call.run(policy, {all.begin(), size});
      } catch (const thrust::system_error& error) {
        EXPECT_THAT(error.what(), testing::StartsWith(call.name + ": this call waits"));
        waiting.insert(name);
      }
    });
    recorded.launch();
    wait();
    if (waiting.count(name) > 0) {
      EXPECT_TRUE(holds(all, fresh)) << call.name;
      value = call.run(policy, {all.begin(), size});
    } else {
      all = fresh;
      recorded.launch();
    }
    wait();
    return value;
  });
  std::set<std::string> expected{
      "reduce",         "inner_product", "count_if",       "minmax_element",   "find",
      "equal",          "reduce_by_key", "copy_if",        "stable_partition", "unique_by_key_copy",
      "segmented_sort", "set_union",     "partition_point"};
  if (size > thrust::detail::few_to_select_v<thrust::hip::par_nosync_t>) expected.insert("top_k");
  EXPECT_EQ(waiting, expected);
}

TEST(StaleErrors, AreNotOurs) {
  expect_every_outcome<thrust::hip::par_t>([](const auto& call, Items& all) {
    void* too_much = nullptr;
    EXPECT_NE(hipMalloc(&too_much, std::size_t{1} << 50), hipSuccess);
    return call.run(thrust::hip::par, {all.begin(), size});
  });
}

/// Gives null once it has served `left` requests.
struct dwindling_allocator {
  using value_type = char;

  int left = 0;
  int lent = 0;

  char* allocate(std::size_t bytes) {
    if (left-- == 0) return nullptr;
    ++lent;
    return thrust::malloc<char>(thrust::device, bytes).get();
  }

  void deallocate(char* address, std::size_t /*bytes*/) {
    --lent;
    thrust::free(thrust::device, address);
  }
};

TEST(NoMemory, IsABadAllocThatLeaksNothingAndTheNextCallWorks) {
  dwindling_allocator allocator;
  const auto policy = thrust::hip::par(allocator);
  int refusals = 0;
  expect_every_outcome<std::decay_t<decltype(policy)>>([&](const auto& call, Items& all) {
    const Items fresh = all;
    for (int served = 0;; ++served, ++refusals, all = fresh) {
      allocator.left = served;
      try {
        return call.run(policy, {all.begin(), size});
      } catch (const std::bad_alloc& error) {
        EXPECT_THAT(error.what(), testing::StartsWith(call.name + ": "));
        EXPECT_EQ(allocator.lent, 0) << call.name;
      }
    }
  });
  EXPECT_EQ(allocator.lent, 0);
  EXPECT_GT(refusals, 15);
}

/// Makes calls from eight threads at once, and expects the right result of each.
void expect_right_results_from_threads(const std::vector<workload>& workloads, int calls_each) {
  tally counts;
  call_from_eight_threads(workloads, calls_each, counts);
  EXPECT_EQ(counts.calls, 8 * calls_each);
  EXPECT_EQ(counts.wrong, 0);
}

std::vector<workload> mixed_workloads() {
  return {workload(2), workload(100), workload(runs_fast() ? size : 1500), workload(runs_fast() ? 300000 : size)};
}

#if RAMJET_ON_EMULATOR

// The emulator counts allocations, so a single lost block shows.
TEST(Threads, MakeMixedCallsWithNoWrongResultAndNoLeak) {
  const std::vector<workload> workloads = mixed_workloads();
  const std::size_t allocations = fault_sweep::allocations_in_use();
  expect_right_results_from_threads(workloads, 24);
  EXPECT_EQ(fault_sweep::allocations_in_use(), allocations);
}

#else

struct memory_use {
  long long device;
  long long host;
};

memory_use memory_in_use() {
  std::size_t free_bytes = 0;
  std::size_t all_bytes = 0;
  EXPECT_EQ(hipMemGetInfo(&free_bytes, &all_bytes), hipSuccess);
  return {static_cast<long long>(all_bytes - free_bytes), static_cast<long long>(mallinfo2().uordblks)};
}

TEST(Threads, MakeMixedCallsWithNoWrongResult) { expect_right_results_from_threads(mixed_workloads(), 12); }

TEST(Threads, KeepMemoryFlatOverAHundredThousandCalls) {
  if (!runs_fast()) GTEST_SKIP() << "RAMJET_TEST_SHORT is set";
  const std::vector<workload> workloads = mixed_workloads();
  expect_right_results_from_threads(workloads, 1250);
  const memory_use warm = memory_in_use();
  expect_right_results_from_threads(workloads, 12500);
  const memory_use last = memory_in_use();
  std::cout << "The calls added " << last.device - warm.device << " bytes on the GPU and " << last.host - warm.host
            << " on the host\n";
  // Threads that meet in their largest calls add scratch blocks. Losing a block in each of 100,000 calls adds 400 MB.
  EXPECT_LT(last.device - warm.device, 32 << 20);
  EXPECT_LT(last.host - warm.host, 4 << 20);
}

#endif

#if RAMJET_ON_EMULATOR

TEST(FaultSweep, OverTheAlgorithms) { fault_sweep::report(fault_sweep::sweep_algorithms(size)); }

TEST(FaultSweep, OverTheVectorsOperations) {
  fault_sweep::report(fault_sweep::sweep_vector<int>() + fault_sweep::sweep_vector<guarded>());
}

#endif

}  // namespace every_call_test

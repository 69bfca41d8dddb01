// lanes: hip
// Calls under par_nosync are captured in a graph, and give the standard's results at each replay.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/into.h>
#include <thrust/merge.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/system/hip/graph.h>
#include <thrust/transform.h>

#include <functional>
#include <numeric>
#include <thread>

#include "testing/support/streams.h"

namespace graph_test {

using namespace support;
using thrust::hip::graph;
using Ints = std::vector<int>;
using Items = thrust::device_vector<int>;

struct is_odd {
  THRUST_HOST_DEVICE bool operator()(int item) const { return item % 2 != 0; }
};

struct by_last_digit {
  THRUST_HOST_DEVICE bool operator()(int left, int right) const { return left % 10 < right % 10; }
};

Ints running_sums(Ints values) {
  std::partial_sum(values.begin(), values.end(), values.begin());
  return values;
}

class Graph : public on_a_stream {
 protected:
  /// Launches the graph on three inputs in turn, and gives each to `check`.
  void replay(const graph& recorded, const std::function<void(const Ints&)>& check) {
    for (unsigned seed = 0; seed < 3; ++seed) {
      const Ints values = random_values<int>(size, 0, 99, seed);
      in = values;
      recorded.launch();
      wait();
      check(values);
    }
  }

  void scan(hipStream_t on, Items& result) {
    thrust::inclusive_scan(thrust::hip::par_nosync.on(on), in.begin(), in.end(), result.begin());
  }

  void scan() { scan(stream, out); }

  const std::size_t size = runs_fast() ? 1200007 : 7001;
  Items in = Items(size, 1);
  Items out = Items(size, -1);
  Items other = Items(size, -1);
  thrust::device_vector<std::ptrdiff_t> results{-1, -1};
};

TEST_F(Graph, APipelineRunsOnlyWhenItIsLaunched) {
  const graph recorded(stream, [&] {
    thrust::transform(policy, in.begin(), in.end(), in.begin(), out.begin(), thrust::multiplies<int>());
    thrust::exclusive_scan(policy, out.begin(), out.end(), out.begin(), 0, thrust::bit_xor<int>());
    thrust::copy_if_into(policy, out.begin(), out.end(), other.begin(), results.begin(), is_odd());
    const auto kept = thrust::make_padded_iterator(other.begin(), results.begin());
    thrust::reduce_into(policy, kept, kept + static_cast<std::ptrdiff_t>(size), results.begin() + 1, 0LL);
  });
  wait();
  EXPECT_TRUE(holds(out, Ints(size, -1)));
  EXPECT_TRUE(holds(results, {-1, -1}));

  replay(recorded, [&](const Ints& values) {
    Ints kept;
    int bits = 0;
    for (const int value : values) {
      if (is_odd()(bits)) kept.push_back(bits);
      bits ^= value * value;
    }
    const auto count = static_cast<std::ptrdiff_t>(kept.size());
    EXPECT_TRUE(holds(results, {count, std::accumulate(kept.begin(), kept.end(), std::ptrdiff_t{0})}));
    EXPECT_TRUE(holds(other, other.begin() + count, kept));
  });
}

TEST_F(Graph, Sorts) {
  Items carried(size);
  const graph recorded(stream, [&] {
    thrust::copy(policy, in.begin(), in.end(), out.begin());
    thrust::sort(policy, out.begin(), out.end());
    thrust::copy(policy, in.begin(), in.end(), other.begin());
    thrust::copy(policy, in.begin(), in.end(), carried.rbegin());
    thrust::stable_sort_by_key(policy, other.begin(), other.end(), carried.rbegin(), by_last_digit());
  });
  replay(recorded, [&](Ints values) {
    EXPECT_TRUE(holds(out, sorted(values)));
    std::stable_sort(values.begin(), values.end(), by_last_digit());
    EXPECT_TRUE(holds(other, values));
    EXPECT_TRUE(holds(carried, Ints(values.rbegin(), values.rend())));
  });
}

TEST_F(Graph, WorkByKey) {
  const Ints keys = runs_of(size, 9);
  const Items key_items = keys;
  Items totals(size);
  const graph recorded(stream, [&] {
    thrust::inclusive_scan_by_key(policy, key_items.begin(), key_items.end(), in.begin(), out.begin());
    thrust::reduce_by_key_into(policy, key_items.begin(), key_items.end(), in.begin(), other.begin(), totals.begin(),
                               results.begin());
  });
  replay(recorded, [&](Ints sums) {
    Ints run_totals;
    for (std::size_t i = 0; i < size; ++i) {
      if (i > 0 && keys[i] == keys[i - 1]) sums[i] += sums[i - 1];
      if (i + 1 == size || keys[i] != keys[i + 1]) run_totals.push_back(sums[i]);
    }
    EXPECT_TRUE(holds(out, sums));
    ASSERT_TRUE(holds(results, {static_cast<std::ptrdiff_t>(run_totals.size()), -1}));
    EXPECT_TRUE(holds(totals, totals.begin() + static_cast<std::ptrdiff_t>(run_totals.size()), run_totals));
  });
}

TEST_F(Graph, AlgorithmsThatKeepArraysOfTheirOwn) {
  const graph recorded(stream, [&] {
    thrust::copy(policy, in.begin(), in.end(), out.begin());
    thrust::adjacent_difference(policy, out.begin(), out.end(), out.begin());
    thrust::stable_partition_into(policy, out.begin(), out.end(), results.begin(), is_odd());
  });
  replay(recorded, [&](Ints values) {
    std::adjacent_difference(values.begin(), values.end(), values.begin());
    EXPECT_TRUE(holds(results, {std::stable_partition(values.begin(), values.end(), is_odd()) - values.begin(), -1}));
    EXPECT_TRUE(holds(out, values));
  });
}

TEST_F(Graph, MergesSetOperationsAndSearches) {
  Items merged(2 * size);
  const Ints few{3, 50, 50, 1000};
  const Items few_items = few;
  Items places(few.size());
  const graph recorded(stream, [&] {
    thrust::sort(policy, in.begin(), in.end());
    thrust::merge(policy, in.begin(), in.end(), in.begin(), in.end(), merged.begin());
    thrust::lower_bound(policy, in.begin(), in.end(), few_items.begin(), few_items.end(), places.begin());
    thrust::set_difference_into(policy, in.begin(), in.end(), few_items.begin(), few_items.end(), out.begin(),
                                results.begin());
  });
  replay(recorded, [&](Ints values) {
    values = sorted(values);
    Ints expected(2 * size);
    std::merge(values.begin(), values.end(), values.begin(), values.end(), expected.begin());
    EXPECT_TRUE(holds(merged, expected));
    EXPECT_EQ(places[1], std::lower_bound(values.begin(), values.end(), 50) - values.begin());
    const auto count =
        std::set_difference(values.begin(), values.end(), few.begin(), few.end(), expected.begin()) - expected.begin();
    EXPECT_TRUE(holds(results, {count, -1}));
    EXPECT_TRUE(holds(out, out.begin() + count, Ints(expected.begin(), expected.begin() + count)));
  });
}

TEST_F(Graph, ACallThatWaitsSaysSoAndLeavesTheCaptureWhole) {
  const auto says_so = [](const std::string& name) {
    return testing::ThrowsMessage<thrust::system_error>(
        testing::AllOf(testing::StartsWith(name + ": this call waits"), testing::HasSubstr("par_nosync")));
  };
  const graph recorded(stream, [&] {
    scan();
    EXPECT_THAT([&] { thrust::reduce(policy, in.begin(), in.end()); }, says_so("thrust::reduce"));
    EXPECT_THAT([&] { thrust::copy_if(policy, in.begin(), in.end(), other.begin(), is_odd()); },
                says_so("thrust::copy_if"));
    EXPECT_THAT([&] { thrust::lower_bound(policy, in.begin(), in.end(), 1); }, says_so("thrust::lower_bound"));
    EXPECT_THAT([&] { thrust::fill(thrust::hip::par.on(stream), other.begin(), other.end(), 0); },
                says_so("thrust::fill"));
  });
  replay(recorded, [&](const Ints& values) { EXPECT_TRUE(holds(out, running_sums(values))); });
  EXPECT_TRUE(holds(other, Ints(size, -1)));
}

TEST_F(Graph, AnExceptionEndsTheCapture) {
  EXPECT_THAT([&] { graph(stream, [&] { Items allocated(100); }); },
              testing::ThrowsMessage<thrust::system_error>(testing::HasSubstr("a graph is being captured")));
  EXPECT_THROW(graph(nullptr, [] {}), std::invalid_argument);
  scan();
  wait();
  EXPECT_TRUE(holds(out, running_sums(Ints(size, 1))));
}

TEST_F(Graph, ItMovesAndMayGoBeforeItsLaunchRuns) {
  {
    graph recorded(stream, [&] { scan(); });
    const graph moved = std::move(recorded);
    EXPECT_THROW(recorded.launch(), std::logic_error);  // NOLINT(bugprone-use-after-move)
    moved.launch();
  }
  thrust::hip::release_scratch();
  wait();
  EXPECT_TRUE(holds(out, running_sums(Ints(size, 1))));
}

/// The address of the scratch that a call would get now.
const char* next_scratch(hipStream_t stream) {
  const auto policy = thrust::hip::par_nosync.on(stream);
  const auto buffer = thrust::get_temporary_buffer<char>(policy, 100);
  thrust::return_temporary_buffer(policy, buffer.first, buffer.second);
  return buffer.first.get();
}

TEST_F(Graph, ScratchIsSharedOnlyAlongOneStreamOfOneGraph) {
  const own_stream branch;
  const char* taken[4] = {};
  const graph first(stream, [&] {
    follow(branch, stream);
    taken[0] = next_scratch(stream);
    EXPECT_EQ(next_scratch(stream), taken[0]);
    taken[1] = next_scratch(branch);
    scan();
    scan(branch, other);
    follow(stream, branch);
  });
  const graph second(stream, [&] {
    taken[2] = next_scratch(stream);
    scan();
  });
  taken[3] = next_scratch(stream);
  EXPECT_EQ(std::set<const char*>(taken, taken + 4).size(), 4U);

  replay(first, [&](const Ints& values) {
    EXPECT_TRUE(holds(out, running_sums(values)));
    EXPECT_TRUE(holds(other, running_sums(values)));
    thrust::hip::release_scratch();
  });
}

TEST_F(Graph, TheRuntimesOwnCaptureWorksAndACloneKeepsTheScratch) {
  scan();  // leaves scratch in the cache, with work pending on it
  hipGraph_t captured = nullptr;
  hipGraph_t clone = nullptr;
  hipGraphExec_t instance = nullptr;
  ASSERT_EQ(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal), hipSuccess);
  EXPECT_NO_THROW(scan(stream, other));
  ASSERT_EQ(hipStreamEndCapture(stream, &captured), hipSuccess);
  ASSERT_EQ(hipGraphClone(&clone, captured), hipSuccess);
  EXPECT_EQ(hipGraphDestroy(captured), hipSuccess);
  thrust::hip::release_scratch();
  ASSERT_EQ(hipGraphInstantiateWithFlags(&instance, clone, 0), hipSuccess);
  EXPECT_EQ(hipGraphDestroy(clone), hipSuccess);
  thrust::hip::release_scratch();
  EXPECT_EQ(hipGraphLaunch(instance, stream), hipSuccess);
  wait();
  EXPECT_TRUE(holds(other, running_sums(Ints(size, 1))));
  EXPECT_EQ(hipGraphExecDestroy(instance), hipSuccess);
}

TEST_F(Graph, AnotherThreadWorksOnDuringACapture) {
  const own_stream elsewhere;
  int device = 0;
  ASSERT_EQ(hipGetDevice(&device), hipSuccess);
  int sum = 0;
  const graph recorded(stream, [&] {
    scan();
    std::thread([&] {
      EXPECT_EQ(hipSetDevice(device), hipSuccess);
      EXPECT_NO_THROW(sum = thrust::reduce(thrust::hip::par.on(elsewhere), in.begin(), in.end()));
    }).join();
  });
  EXPECT_EQ(sum, static_cast<int>(size));
  replay(recorded, [&](const Ints& values) { EXPECT_TRUE(holds(out, running_sums(values))); });
}

#if RAMJET_ON_EMULATOR

namespace emulator = ramjet::emulator;

TEST_F(Graph, ScratchComesBackWhenTheGraphIsGone) {
  thrust::hip::release_scratch();
  const std::size_t before = emulator::live_allocations();
  for (int round = 0; round < 3; ++round) {
    const graph recorded(stream, [&] { scan(); });
    EXPECT_EQ(emulator::live_allocations(), before + 1);
  }
  thrust::hip::release_scratch();
  EXPECT_EQ(emulator::live_allocations(), before);
}

TEST_F(Graph, AFailedAllocationOrLaunchThrowsAndLeaksNothing) {
  int failures = 0;
  for (const auto kind : {emulator::call_kind::allocation, emulator::call_kind::launch}) {
    for (int skip = 0; skip == 0 || !emulator::cancel_failure(); ++skip) {
      thrust::hip::release_scratch();
      const std::size_t before = emulator::live_allocations();
      emulator::fail_call(kind, skip, hipErrorInvalidValue);
      try {
        graph(stream, [&] { scan(); }).launch();
      } catch (const thrust::system_error& error) {
        EXPECT_EQ(error.code().value(), hipErrorInvalidValue);
        ++failures;
      }
      wait();
      thrust::hip::release_scratch();
      EXPECT_EQ(emulator::live_allocations(), before);
    }
  }
  EXPECT_GE(failures, 3);
  EXPECT_TRUE(holds(out, running_sums(Ints(size, 1))));
}

#endif

}  // namespace graph_test

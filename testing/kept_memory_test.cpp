// lanes: emulator
// The scratch cache and the stream pools keep a bounded amount of memory, and calls that must not wait free none.
#include <ramjet/emulator.h>
#include <thrust/async/copy.h>
#include <thrust/system/hip/graph.h>
#include <thrust/system/hip/stream_vector.h>

#include <list>

#include "testing/support/streams.h"

namespace kept_memory_test {

using namespace support;
using thrust::hip::graph;
namespace emulator = ramjet::emulator;

constexpr std::size_t mebibyte = 1 << 20;

std::size_t bytes_in_use() {
  std::size_t left = 0;
  std::size_t total = 0;
  EXPECT_EQ(hipMemGetInfo(&left, &total), hipSuccess);
  return total - left;
}

class KeptScratch : public on_a_stream {
 protected:
  KeptScratch() {
    thrust::hip::release_scratch();
    thrust::hip::set_scratch_limit(limit);
    before_ = bytes_in_use();
  }

  ~KeptScratch() override { thrust::hip::set_scratch_limit(thrust::hip::automatic_scratch_limit); }

  /// Queues work that uses so much scratch, and does not wait.
  template <class Policy>
  static void use_scratch(const Policy& on, std::size_t bytes) {
    const auto buffer = thrust::get_temporary_buffer<char>(on, static_cast<std::ptrdiff_t>(bytes));
    thrust::fill_n(on, buffer.first, 1, 'x');
    thrust::return_temporary_buffer(on, buffer.first, buffer.second);
  }

  [[nodiscard]] std::size_t kept() const { return bytes_in_use() - before_; }

  static constexpr std::size_t limit = 4 * mebibyte;
  thrust::device_vector<int> item{0};

 private:
  std::size_t before_ = 0;
};

TEST_F(KeptScratch, ThatOfDestroyedGraphsObeysTheLimit) {
  for (std::size_t bytes = mebibyte; bytes < 40 * mebibyte; bytes += bytes / 4) {
    {
      const graph destroyed(stream, [&] { use_scratch(policy, bytes); });
    }
    ASSERT_LE(kept(), limit) << bytes;
  }
}

TEST_F(KeptScratch, ThatOfAGraphWhichWasStillRunningGoesAtTheNextCallThatWaits) {
  graph(stream, [&] { use_scratch(policy, 3 * limit); }).launch();
  EXPECT_GE(kept(), 3 * limit);
  wait();
  thrust::fill(item.begin(), item.end(), 1);
  EXPECT_LE(kept(), limit);
}

TEST_F(KeptScratch, ACallThatDoesNotWaitLeavesWhatIsOverTheLimitToOneThatDoes) {
  use_scratch(policy, 3 * limit);
  EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  EXPECT_GE(kept(), 3 * limit);
  thrust::fill(item.begin(), item.end(), 1);
  EXPECT_LE(kept(), limit);
  use_scratch(thrust::hip::par, 3 * limit);
  EXPECT_LE(kept(), limit);
}

TEST_F(KeptScratch, WaitingForAnEventFreesWhatIsOverTheLimit) {
  use_scratch(policy, 2 * limit);
  thrust::async::copy(policy, item.begin(), item.end(), item.begin()).wait();
  EXPECT_LE(kept(), limit);
}

TEST_F(KeptScratch, CallsThatNeverWaitKeepAFewTimesTheirLargest) {
  constexpr std::size_t largest = 100 * mebibyte;
  for (std::size_t bytes = mebibyte; bytes < largest; bytes += bytes / 20) use_scratch(policy, bytes);
  EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  EXPECT_LE(kept(), 5 * largest);
}

TEST_F(KeptScratch, ACaptureMakesNoMoreCallsBecauseOtherGraphsAreAlive) {
  std::list<graph> graphs;
  const auto calls_of_a_capture = [&] {
    const std::size_t before = emulator::call_count(emulator::call_kind::any);
    graphs.emplace_back(stream, [&] { use_scratch(policy, 100); });
    return emulator::call_count(emulator::call_kind::any) - before;
  };
  calls_of_a_capture();
  const std::size_t beside_one = calls_of_a_capture();
  while (graphs.size() < 200) calls_of_a_capture();
  EXPECT_EQ(calls_of_a_capture(), beside_one);
}

/// Runs `use(pool)` several times. It returns the most bytes that it has had at once.
template <class Use>
void expect_bounded_and_then_warm(const Use& use) {
  thrust::hip::stream_pool pool(nullptr);
  for (int round = 0; round < 3; ++round) {
    const std::size_t peak = use(pool);
    EXPECT_LE(pool.reserved_bytes(), 4 * peak);
  }
  const std::size_t allocations = emulator::call_count(emulator::call_kind::allocation);
  const std::size_t reserved = pool.reserved_bytes();
  use(pool);
  EXPECT_EQ(emulator::call_count(emulator::call_kind::allocation), allocations);
  EXPECT_EQ(pool.reserved_bytes(), reserved);
}

TEST(KeptByAPool, OneGrowingVector) {
  expect_bounded_and_then_warm([](thrust::hip::stream_pool& pool) {
    std::size_t peak = 0;
    for (std::size_t bytes = 1000; bytes < 8 * mebibyte; bytes += bytes / 100)
      pool.deallocate(pool.allocate(peak = bytes));
    return peak;
  });
}

TEST(KeptByAPool, ThreeVectorsOfRandomSizes) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    expect_bounded_and_then_warm([seed](thrust::hip::stream_pool& pool) {
      void* blocks[3] = {};
      std::size_t sizes[3] = {};
      std::size_t peak = 0;
      for (const std::size_t draw : random_values<std::size_t>(200, 1 << 10, 1 << 20, seed)) {
        pool.deallocate(blocks[draw % 3]);
        blocks[draw % 3] = pool.allocate(sizes[draw % 3] = draw >> draw % 7);
        peak = std::max(peak, sizes[0] + sizes[1] + sizes[2]);
      }
      for (void* const block : blocks) pool.deallocate(block);
      return peak;
    });
  }
}

TEST(KeptByAPool, PhasesOfEverSmallerVectorsStayWithinTheBound) {
  thrust::hip::stream_pool pool(nullptr);
  for (std::size_t count = 1; count <= 1024; count *= 4) {
    std::vector<void*> blocks(count);
    for (void*& block : blocks) block = pool.allocate(mebibyte / count);
    EXPECT_LE(pool.reserved_bytes(), 4 * mebibyte) << count;
    for (void* const block : blocks) pool.deallocate(block);
  }
}

}  // namespace kept_memory_test

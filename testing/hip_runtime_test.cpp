// lanes: hip
// The places where HIP's runtime differs from CUDA's. The emulator fails in them as HIP does, or prints a report.
#include <thrust/async/for_each.h>
#include <thrust/scan.h>
#include <thrust/system/hip/graph.h>
#include <thrust/universal_vector.h>

#include <memory>
#include <numeric>
#include <thread>
#include <utility>

#include "testing/support/streams.h"

namespace hip_runtime_test {

using namespace support;
using thrust::hip::graph;
using Ints = std::vector<int>;
using Items = thrust::device_vector<int>;

// HIP registers this file's kernels only after these have been constructed.
const Items global_sevens(3000, 7);
const Items global_zeros(3000);

struct add_one {
  THRUST_HOST_DEVICE void operator()(int& item) const { ++item; }
};

class HipRuntime : public on_a_stream {
 protected:
  void scan(hipStream_t on) { thrust::inclusive_scan(policy.on(on), in.begin(), in.end(), out.begin()); }

  [[nodiscard]] testing::AssertionResult has_scanned() const {
    Ints expected(size);
    std::iota(expected.begin(), expected.end(), 1);
    return holds(out, expected);
  }

  static constexpr std::size_t size = 9001;
  Items in = Items(size, 1);
  Items out = Items(size, -1);
};

TEST_F(HipRuntime, AGlobalVectorHasItsValue) {
  EXPECT_TRUE(holds(global_sevens, Ints(3000, 7)));
  EXPECT_TRUE(holds(global_zeros, Ints(3000, 0)));
}

TEST_F(HipRuntime, AFillSetsEveryByteOfItsRangeAndNoOther) {
  thrust::device_vector<unsigned char> bytes(100);
  thrust::device_vector<short> pairs(100);
  for (const int first : {0, 1, 7, 15}) {
    for (const int count : {1, 3, 15, 16, 17, 70}) {
      std::vector<unsigned char> expected_bytes(100, 9);
      std::vector<short> expected_pairs(100, 9);
      bytes = expected_bytes;
      pairs = expected_pairs;
      thrust::fill_n(bytes.begin() + first, count, 200);
      thrust::fill_n(pairs.begin() + first, count, 0x1234);
      std::fill_n(expected_bytes.begin() + first, count, 200);
      std::fill_n(expected_pairs.begin() + first, count, 0x1234);
      ASSERT_TRUE(holds(bytes, expected_bytes)) << first << ", " << count;
      ASSERT_TRUE(holds(pairs, expected_pairs)) << first << ", " << count;
    }
  }
}

TEST_F(HipRuntime, AGraphFillsPinnedMemoryAtEachLaunch) {
  thrust::universal_host_pinned_vector<int> pinned(1000, 5);
  const graph recorded(stream, [&] { thrust::fill(policy, pinned.begin(), pinned.end(), 0); });
  for (int launch = 0; launch < 2; ++launch) {
    EXPECT_EQ(pinned[999], 5);
    recorded.launch();
    wait();
    EXPECT_EQ(std::exchange(pinned[999], 5), 0);
  }
}

TEST_F(HipRuntime, AStreamWorksAgainAfterACaptureWithABranchThatNeverJoined) {
  const own_stream branch;
  const auto record = [&] {
    scan(stream);
    follow(branch, stream);
    thrust::for_each(policy.on(branch), out.begin(), out.end(), add_one());
    thrust::for_each(policy, in.begin(), in.end(), add_one());
  };
  EXPECT_THROW(graph(stream, record), thrust::system_error);
  for (hipStream_t revived : {hipStream_t(stream), hipStream_t(branch)}) {
    thrust::fill(out.begin(), out.end(), -1);
    scan(revived);
    ASSERT_EQ(hipStreamSynchronize(revived), hipSuccess);
    EXPECT_TRUE(has_scanned());
  }
}

TEST_F(HipRuntime, AnotherThreadReadsAndWritesElementsDuringACapture) {
  int device = 0;
  ASSERT_EQ(hipGetDevice(&device), hipSuccess);
  Items other(2, 3);
  const graph recorded(stream, [&] {
    scan(stream);
    std::thread([&] {
      EXPECT_EQ(hipSetDevice(device), hipSuccess);
      EXPECT_NO_THROW(other[1] = other[0] + 1);
    }).join();
  });
  recorded.launch();
  wait();
  EXPECT_TRUE(has_scanned());
  EXPECT_TRUE(holds(other, {3, 4}));
}

TEST_F(HipRuntime, ScratchAndFuturesOutliveTheirStream) {
  auto short_lived = std::make_unique<own_stream>();
  scan(*short_lived);
  auto added = thrust::async::for_each(thrust::device.on(*short_lived), out.begin(), out.end(), add_one());
  short_lived.reset();
  added.wait();
  EXPECT_TRUE(added.ready());
  EXPECT_EQ(out[size - 1], static_cast<int>(size + 1));
  auto again = thrust::async::for_each(thrust::device.on(stream).after(added), out.begin(), out.end(), add_one());
  scan(stream);
  wait();
  EXPECT_TRUE(has_scanned());
}

TEST_F(HipRuntime, ScratchAndFuturesLeaveALaterCaptureOfTheirStreamAlone) {
  const own_stream elsewhere;
  scan(stream);
  const auto added = thrust::async::for_each(thrust::device.on(stream), out.begin(), out.end(), add_one());
  const graph recorded(stream, [&] {
    std::thread([&] {
      EXPECT_NO_THROW(added.wait());
      EXPECT_NO_THROW(scan(elsewhere));
      EXPECT_EQ(hipStreamSynchronize(elsewhere), hipSuccess);
    }).join();
    thrust::for_each(policy, out.begin(), out.end(), add_one());
  });
  EXPECT_TRUE(has_scanned());
}

#ifdef hipStreamLegacy
TEST_F(HipRuntime, TheLegacyStreamSharesScratchAndOrdersFutures) {
  scan(hipStreamLegacy);
  scan(hipStreamLegacy);
  auto first = thrust::async::for_each(thrust::device.on(hipStreamLegacy), out.begin(), out.end(), add_one());
  thrust::async::for_each(thrust::device.on(stream).after(first), out.begin(), out.end(), add_one()).wait();
  EXPECT_EQ(out[0], 3);
}
#endif

TEST_F(HipRuntime, LaunchesOfOneGraphOnTwoStreamsRunInOrder) {
  const own_stream second;
  const graph recorded(stream, [&] { thrust::for_each(policy, in.begin(), in.end(), add_one()); });
  recorded.launch(own_stream());
  recorded.launch(stream);
  recorded.launch(second);
  ASSERT_EQ(hipStreamSynchronize(second), hipSuccess);
  EXPECT_TRUE(holds(in, Ints(size, 4)));
}

// The state that calls share is tagged with a 32-bit epoch. Sums from before it wrapped round must not count as ready.
TEST(ReusedKernelState, SurvivesTheEndOfItsEpochs) {
  namespace detail = thrust::detail;
  constexpr int tile = detail::native::scan_shape<int>::items;
  const auto expect_scan = [](int size, int value) {
    thrust::device_vector<int> items(size, value);
    thrust::inclusive_scan(thrust::hip::par_det, items.begin(), items.end(), items.begin());
    std::vector<int> expected(size, value);
    std::partial_sum(expected.begin(), expected.end(), expected.begin());
    EXPECT_TRUE(holds(items, expected));
  };
  const auto exchange_epoch = [](unsigned epoch) {
    detail::scratch_cache& cache = detail::scratch_cache::instance();
    detail::idle_allocation state = cache.withdraw(detail::block_use::kernel_state, 0, 1, ~std::size_t{0});
    const unsigned old = std::exchange(state.epoch, epoch);
    EXPECT_TRUE(state.address != nullptr && cache.deposit(detail::block_use::kernel_state, state));
    return old;
  };
  thrust::hip::release_scratch();
  expect_scan(40 * tile, 1);
  EXPECT_EQ(exchange_epoch(~0U - 1), 1U);
  expect_scan(2 * tile, 2);
  expect_scan(40 * tile, 3);
  EXPECT_EQ(exchange_epoch(1), 1U);
}

TEST(Routing, OnlyALookBackByBlockIndexOnAChipOfSeveralDiesAvoidsRocprim) {
  using thrust::detail::routing::may_reorder_blocks;
  using thrust::detail::routing::needs_blocks_in_order;
  EXPECT_EQ((Ints{needs_blocks_in_order(210), needs_blocks_in_order(304), needs_blocks_in_order(401),
                  needs_blocks_in_order(402)}),
            (Ints{0, 1, 1, 0}));
  EXPECT_EQ(
      (Ints{may_reorder_blocks(9, 0), may_reorder_blocks(9, 4), may_reorder_blocks(9, 5), may_reorder_blocks(11, 5)}),
      (Ints{0, 1, 1, 0}));
}

}  // namespace hip_runtime_test

// lanes: hip
// A stream_vector works on its pool's stream, and a warm pool leaves the driver alone.
#include <thrust/scan.h>
#include <thrust/system/hip/graph.h>
#include <thrust/system/hip/stream_vector.h>

#include <list>
#include <numeric>

#include "testing/support/streams.h"

namespace stream_vector_test {

using namespace support;
using Ints = std::vector<int>;
using Items = thrust::hip::stream_vector<int>;

class StreamVector : public on_a_stream {
 protected:
  Ints read(const Items& items) const {
    wait();
    return to_host(items);
  }

  /// Makes `result` count up in steps of `step`, by way of two vectors and a scan on the pool.
  void count_up(Items& result, int step) {
    const Items steps(result.size(), step, pool);
    Items sums(result.size(), thrust::no_init, pool);
    thrust::exclusive_scan(policy(thrust::hip::stream_allocator<char>(pool)), steps.begin(), steps.end(), sums.begin());
    result = sums;
  }

  static Ints multiples(std::size_t size, int step) {
    Ints expected(size, step);
    std::exclusive_scan(expected.begin(), expected.end(), expected.begin(), 0);
    return expected;
  }

  thrust::hip::stream_pool pool{stream};
};

TEST_F(StreamVector, ChangesAsAStandardVectorDoes) {
  const std::list<int> listed{7, 8, 9};
  const auto change = [&](auto& items) {
    items.assign(3000, 5);
    items.resize(4000);
    items.insert(items.begin() + 1, 2000, 6);
    items.push_back(1);
    items.insert(items.begin(), listed.begin(), listed.end());
    items.erase(items.begin() + 5, items.begin() + 2500);
    items.shrink_to_fit();
    const auto copy = items;
    items.assign(100, 2);
    items.assign(listed.begin(), listed.end());
    items.insert(items.begin() + 2, copy.begin(), copy.end());
  };
  Ints expected;
  Items items(pool);
  change(expected);
  change(items);
  EXPECT_TRUE(same_items(read(items), expected));
}

TEST_F(StreamVector, AWarmPoolDoesNotGrow) {
  Items result(50000, pool);
  count_up(result, 1);
  const std::size_t warm = pool.reserved_bytes();
#if RAMJET_ON_EMULATOR
  using ramjet::emulator::call_count;
  using ramjet::emulator::call_kind;
  const std::size_t calls = call_count(call_kind::allocation) + call_count(call_kind::wait);
#endif
  for (int step = 2; step < 5; ++step) count_up(result, step);
#if RAMJET_ON_EMULATOR
  EXPECT_EQ(call_count(call_kind::allocation) + call_count(call_kind::wait), calls);
  EXPECT_NE(to_host(result), multiples(50000, 4)) << "the stream has run, so something has waited for it";
#endif
  EXPECT_EQ(pool.reserved_bytes(), warm);
  EXPECT_TRUE(same_items(read(result), multiples(50000, 4)));
}

TEST_F(StreamVector, ReleaseKeepsWhatIsInUseAndASmallVectorTakesNoLargeBlock) {
  Items(1 << 18, thrust::no_init, pool).clear();
  const Items small(64, 3, pool);
  EXPECT_EQ(pool.reserved_bytes(), (1U << 20) + 256);
  pool.release();
  EXPECT_EQ(pool.reserved_bytes(), 256U);
  EXPECT_EQ(read(small), Ints(64, 3));
}

TEST_F(StreamVector, TooMuchThrowsAndChangesNothing) {
  Items items(10, 3, pool);
  EXPECT_THAT([&] { items.reserve(std::size_t{1} << 44); },
              testing::ThrowsMessage<std::bad_alloc>(testing::StartsWith("thrust::vector::reserve: ")));
  EXPECT_THROW(static_cast<void>(items.get_allocator().allocate(~std::size_t{0} / 2)), std::bad_alloc);
  EXPECT_EQ(read(items), Ints(10, 3));
}

TEST_F(StreamVector, MemoryGoesWithItsPoolInAMoveAndASwap) {
  thrust::hip::stream_pool second(stream);
  Items left(4, 1, pool);
  Items right(5, 2, second);
  left.swap(right);
  EXPECT_EQ(&left.get_allocator().pool(), &second);
  right = std::move(left);
  EXPECT_EQ(&right.get_allocator().pool(), &second);
  EXPECT_EQ(read(right), Ints(5, 2));
}

TEST_F(StreamVector, VectorsMayComeAndGoInACaptureAndTheGraphKeepsTheirMemory) {
  Items result(5000, pool);
  Items doomed(5000, 9, pool);
  const thrust::hip::graph recorded(stream, [&] {
    result = doomed;
    Items(pool).swap(doomed);
    count_up(result, 3);
    EXPECT_THAT([&] { result.push_back(1); },
                testing::ThrowsMessage<thrust::system_error>(testing::HasSubstr("this call waits")));
  });
  pool.release();
  const Items later[] = {{5000, 1, pool}, {5000, 1, pool}, {5000, 1, pool}};
  recorded.launch();
  EXPECT_TRUE(same_items(read(result), multiples(5000, 3)));
  for (const Items& items : later) EXPECT_TRUE(same_items(read(items), Ints(5000, 1)));
}

TEST_F(StreamVector, AnInputThatEndsInACaptureIsThereForEachLaunch) {
  Items result(5000, pool);
  Items input(5000, 9, pool);
  const thrust::hip::graph recorded(stream, [&] {
    result = input;
    Items(pool).swap(input);
    const Items later(5000, 1, pool);
  });
  recorded.launch();
  recorded.launch();
  EXPECT_TRUE(same_items(read(result), Ints(5000, 9)));
}

TEST_F(StreamVector, MemoryStaysWithTheGraphThatTookItWhenItEndsInAnother) {
  Items shared(pool);
  const thrust::hip::graph making(stream, [&] { shared.assign(5000, 9); });
  thrust::hip::graph(stream, [&] {
    const Items last_copy = shared;
    Items(pool).swap(shared);
  }).launch();
  wait();
  const Items later[] = {{5000, 1, pool}, {5000, 1, pool}};
  making.launch();
  for (const Items& items : later) EXPECT_TRUE(same_items(read(items), Ints(5000, 1)));
}

#if RAMJET_ON_EMULATOR

TEST_F(StreamVector, IdleBlocksAreFreedWhenMemoryRunsOutAndAllWithThePool) {
  namespace emulator = ramjet::emulator;
  thrust::hip::release_scratch();
  const std::size_t before = emulator::live_allocations();
  {
    thrust::hip::stream_pool brief(stream);
    const auto pass_through = [&] { Items(64, brief).clear(); };
    thrust::hip::graph(stream, pass_through).launch();
    wait();
    // Otherwise freeing the cache's blocks would make enough room.
    thrust::hip::release_scratch();
    emulator::fail_call(emulator::call_kind::allocation, 0, hipErrorOutOfMemory);
    const Items large(1024, brief);
    EXPECT_EQ(brief.reserved_bytes(), 4096U);
  }
  EXPECT_EQ(emulator::live_allocations(), before);
}

#endif

}  // namespace stream_vector_test

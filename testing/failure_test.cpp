// lanes: hip
// Bad ranges, and on the emulator, kept scratch and a missing GPU.
#include <thrust/binary_search.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include "testing/support/values.h"

namespace failure_test {

using namespace support;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Items = thrust::device_vector<int>;

#define EXPECT_REFUSED(algorithm, ...)                 \
  EXPECT_THAT([&] { thrust::algorithm(__VA_ARGS__); }, \
              ThrowsMessage<std::invalid_argument>(HasSubstr("thrust::" #algorithm ": the range is reversed")))

TEST(AReversedRange, IsRefusedBeforeAnyWrite) {
  Items items{3, 1, 2};
  std::vector<int> on_host(3);
  const auto first = items.begin();
  const auto last = items.end();
  EXPECT_REFUSED(exclusive_scan, last, first, first);
  EXPECT_REFUSED(reduce, last, first);
  EXPECT_REFUSED(fill, last, first, 0);
  EXPECT_REFUSED(sequence, last, first);
  EXPECT_REFUSED(reverse, last, first);
  EXPECT_REFUSED(replace, last, first, 1, 2);
  EXPECT_REFUSED(copy, last, first, on_host.begin());
  EXPECT_REFUSED(sort, last, first);
  EXPECT_REFUSED(stable_partition, last, first, is_odd());
  EXPECT_REFUSED(merge, first, last, last, first, first);
  EXPECT_REFUSED(lower_bound, first, last, last, first, first);
  EXPECT_REFUSED(min_element, on_host.end(), on_host.begin());
  EXPECT_REFUSED(equal, on_host.end(), on_host.begin(), on_host.begin());
  EXPECT_TRUE(holds(items, {3, 1, 2}));
}

#if RAMJET_ON_EMULATOR

namespace emulator = ramjet::emulator;
using emulator::call_kind;

TEST(AWarmCall, AllocatesNothingAndWaitsOnce) {
  Items items(20000, 0);
  const auto run = [&] {
    thrust::exclusive_scan(items.begin(), items.end(), items.begin());
    thrust::reduce(items.begin(), items.end());
  };
  run();
  const auto allocations = emulator::call_count(call_kind::allocation);
  const auto waits = emulator::call_count(call_kind::wait);
  run();
  thrust::exclusive_scan(thrust::hip::par_nosync, items.begin(), items.begin() + 9, items.begin());
  EXPECT_EQ(emulator::call_count(call_kind::allocation), allocations);
  EXPECT_EQ(emulator::call_count(call_kind::wait), waits + 2);
}

TEST(KeptScratch, IsBoundedAndGoesBeforeMemoryRunsOut) {
  Items items(20000, 1);
  thrust::hip::release_scratch();
  const auto without_scratch = emulator::live_allocations();
  thrust::sort(items.begin(), items.end());
  EXPECT_GT(emulator::live_allocations(), without_scratch);
  emulator::fail_call(call_kind::allocation, 0, hipErrorOutOfMemory);
  EXPECT_EQ(Items(5).size(), 5U);
  EXPECT_EQ(emulator::live_allocations(), without_scratch);

  thrust::hip::set_scratch_limit(0);
  thrust::sort(items.begin(), items.end());
  EXPECT_EQ(emulator::live_allocations(), without_scratch);
  thrust::hip::set_scratch_limit(thrust::hip::automatic_scratch_limit);
}

TEST(AMissingGpu, IsNamedAsTheCause) {
  emulator::set_device_count(0);
  const auto names_it = [](const char* call) {
    return ThrowsMessage<thrust::system_error>(AllOf(HasSubstr(call), HasSubstr("no usable GPU")));
  };
  const thrust::counting_iterator<int> numbers(0);
  EXPECT_THAT([] { Items items(1); }, names_it("thrust::vector::vector: "));
  EXPECT_THAT([&] { thrust::reduce(numbers, numbers + 3); }, names_it("thrust::reduce: "));
  EXPECT_TRUE(Items().empty());
  emulator::set_device_count(1);
}

#endif

}  // namespace failure_test

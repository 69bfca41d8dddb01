// lanes: hip, gpu-with-all
// Bad ranges, and on the emulator, failures of the runtime.
#include <thrust/binary_search.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <functional>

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
  Items items(20000, 1);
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

/// Fails each allocation, copy and launch of `action` in turn. Each must throw under the name of `call` and leak
/// nothing.
void fail_each_step(const char* call, bool keeps_values, const std::function<void(Items&)>& action) {
  const std::vector<int> values = random_values<int>(5000, 0, 99);
  int failures = 0;
  for (const call_kind kind : {call_kind::allocation, call_kind::copy, call_kind::launch}) {
    for (int skipped = 0;; ++skipped) {
      Items items = values;
      items.reserve(5100);
      thrust::hip::release_scratch();
      const auto allocations = emulator::live_allocations();
      emulator::fail_call(kind, skipped, kind == call_kind::allocation ? hipErrorInvalidValue : hipErrorLaunchFailure);
      try {
        action(items);
        ASSERT_TRUE(emulator::cancel_failure()) << call << " lost a failure";
        break;
      } catch (const thrust::system_error& error) {
        EXPECT_THAT(error.what(), testing::StartsWith(call));
      }
      ++failures;
      thrust::hip::release_scratch();
      EXPECT_EQ(emulator::live_allocations(), allocations) << call;
      EXPECT_TRUE(!keeps_values || (holds(items, values) && items.capacity() == 5100)) << call << ", step " << skipped;
    }
  }
  EXPECT_GT(failures, 0) << call;
}

TEST(AFailedVectorOperation, ChangesNothing) {
  const std::vector<int> others(5050, 4);
  fail_each_step("thrust::vector::resize", true, [](Items& items) { items.resize(9000, 5); });
  fail_each_step("thrust::vector::push_back", true, [](Items& items) { items.push_back(5); });
  fail_each_step("thrust::vector::insert", true, [](Items& items) { items.insert(items.begin() + 9, 50, 5); });
  fail_each_step("thrust::vector::insert", true,
                 [&](Items& items) { items.insert(items.begin() + 9, others.begin(), others.end()); });
  fail_each_step("thrust::vector::erase", true, [](Items& items) { items.erase(items.begin() + 9); });
  fail_each_step("thrust::vector::assign", true, [](Items& items) { items.assign(5050, 5); });
  fail_each_step("thrust::vector::assign", true, [&](Items& items) { items = others; });
  fail_each_step("thrust::vector::shrink_to_fit", true, [](Items& items) { items.shrink_to_fit(); });
}

TEST(AFailedAlgorithm, ThrowsAndLeaksNothing) {
  fail_each_step("thrust::exclusive_scan", false,
                 [](Items& items) { thrust::exclusive_scan(items.begin(), items.end(), items.begin()); });
  fail_each_step("thrust::reduce", true, [](Items& items) { thrust::reduce(items.begin(), items.end()); });
  fail_each_step("thrust::sequence", true, [](Items& items) { thrust::sequence(items.begin(), items.end()); });
  fail_each_step("thrust::sort", false, [](Items& items) { thrust::sort(items.begin(), items.end()); });
  fail_each_step("thrust::stable_partition", false,
                 [](Items& items) { thrust::stable_partition(items.begin(), items.end(), is_odd()); });
}

#endif

}  // namespace failure_test

// lanes: device
// The checks of THRUST_DEBUG.
#define THRUST_DEBUG
#include <thrust/into.h>
#include <thrust/system/hip/graph.h>
#include <thrust/universal_vector.h>

#include "testing/guarantees/calls.h"
#if RAMJET_DEVICE_IS_GPU
#include "testing/support/streams.h"
#endif

namespace debug_test {

using namespace support;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;
using Items = thrust::device_vector<int>;

// With rocPRIM, the kernels would double this file's time to compile.
constexpr auto policy = exact_policy;
using Policy = std::decay_t<decltype(policy)>;

#define EXPECT_REFUSED(Exception, cause, algorithm, ...) \
  EXPECT_THAT([&] { thrust::algorithm(__VA_ARGS__); },   \
              ThrowsMessage<Exception>(AllOf(StartsWith("thrust::" #algorithm ": "), HasSubstr(cause))))
#define EXPECT_TOO_SHORT(algorithm, ...) \
  EXPECT_REFUSED(std::out_of_range, "outside its vector", algorithm, policy, __VA_ARGS__)
#define EXPECT_OVERLAP(algorithm, ...) EXPECT_REFUSED(std::invalid_argument, "overlap", algorithm, policy, __VA_ARGS__)
#define EXPECT_UNSORTED(algorithm, ...) \
  EXPECT_REFUSED(std::invalid_argument, "not sorted", algorithm, policy, __VA_ARGS__)

class Debug : public testing::Test {
 protected:
  void TearDown() override {
    EXPECT_TRUE(holds(items, {1, 2, 3, 4}));
    EXPECT_TRUE(holds(room, std::vector<int>(8)));
  }

  Items items{1, 2, 3, 4};
  Items unsorted{1, 4, 2, 3};
  Items three{0, 0, 0};
  Items room = Items(8);
  const Items::iterator first = items.begin();
  const Items::iterator last = items.end();
  const Items::iterator out = room.begin();
};

TEST_F(Debug, LetsEveryRightCallPass) {
  constexpr std::ptrdiff_t size = 3000;
  const auto calls = every_call<Policy, Items::iterator>();
  const std::vector<outcome> outcomes = serial_outcomes(size);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    Items all = fresh_arrays(size);
    EXPECT_EQ(calls[i].run(policy, {all.begin(), size}), outcomes[i].value) << calls[i].name;
    EXPECT_TRUE(holds(all, outcomes[i].contents)) << calls[i].name;
  }
  EXPECT_EQ(thrust::copy_if(policy, first + 1, first + 2, three.end(), is_odd()), three.end());
  EXPECT_EQ(thrust::copy_if(policy, first, last, three.begin() + 1, is_odd()), three.end());
}

TEST_F(Debug, RefusesAnElementOutsideAVector) {
  const thrust::host_vector<int> none;
  EXPECT_THAT([&] { items[4] = 1; }, ThrowsMessage<std::out_of_range>(StartsWith("thrust::vector::operator[]: ")));
  EXPECT_THROW(static_cast<void>(none.front()), std::out_of_range);
  EXPECT_THROW(static_cast<void>(none.back()), std::out_of_range);
  EXPECT_THROW(static_cast<void>(*none.begin()), std::out_of_range);
  EXPECT_THROW(*last = 1, std::out_of_range);
  EXPECT_THROW(first[-1] = 1, std::out_of_range);
  EXPECT_THROW(static_cast<void>(*items.crend()), std::out_of_range);
}

TEST_F(Debug, RefusesARangeThatLeavesItsVector) {
  Items reserved;
  reserved.reserve(4);
  EXPECT_TOO_SHORT(copy, first, last, reserved.begin());
  EXPECT_TOO_SHORT(fill_n, first, 5, 0);
  EXPECT_TOO_SHORT(reduce, first - 1, last);
  EXPECT_TOO_SHORT(reduce_into, first, last, last);
  EXPECT_TOO_SHORT(transform, first, last, three.begin(), out, thrust::plus<int>());
  EXPECT_TOO_SHORT(transform_if, first, last, three.begin(), twice(), is_odd());
  EXPECT_TOO_SHORT(inclusive_scan, first, last, three.begin());
  EXPECT_TOO_SHORT(inclusive_scan_by_key, first, last, three.begin(), out);
  EXPECT_TOO_SHORT(reduce_by_key, first, last, three.begin(), out, out + 4);
  EXPECT_TOO_SHORT(unique_by_key_copy, first, last, three.begin(), out, out + 4);
  EXPECT_TOO_SHORT(stable_sort_by_key, first, last, three.begin(), by_tens());
  EXPECT_TOO_SHORT(merge, first, last, first, last, out + 1);
  EXPECT_TOO_SHORT(lower_bound, first, last, first, last, three.begin());
  EXPECT_TOO_SHORT(equal, first, last, three.begin());
  EXPECT_TOO_SHORT(inner_product, first, last, three.begin(), 0LL);
  EXPECT_TOO_SHORT(minmax_element, first, last + 1);
  EXPECT_TOO_SHORT(copy, first, last, three.rbegin());
  thrust::host_vector<int> on_host(3);
  EXPECT_REFUSED(std::out_of_range, "outside its vector", copy, first, last, on_host.begin());
  EXPECT_REFUSED(std::invalid_argument, "different vectors", reduce, policy, first, unsorted.end());
}

TEST_F(Debug, RefusesAForbiddenOverlap) {
  EXPECT_OVERLAP(copy, first, last - 1, first + 1);
  EXPECT_OVERLAP(reverse_copy, first, last, first);
  EXPECT_OVERLAP(transform, first + 1, last, first + 1, first, thrust::plus<int>());
  EXPECT_OVERLAP(exclusive_scan, first, last - 1, first + 1);
  EXPECT_OVERLAP(adjacent_difference, first, last - 1, first + 1);
  EXPECT_OVERLAP(inclusive_scan_by_key, first, last - 1, out, first + 1);
  EXPECT_OVERLAP(stable_sort_by_key, out, out + 4, out + 3, by_tens());
  EXPECT_OVERLAP(lower_bound, first, last, out, out + 4, first);
  EXPECT_OVERLAP(swap_ranges, first, first + 2, first + 1);
  EXPECT_OVERLAP(gather, first, last, out, out);
  EXPECT_OVERLAP(scatter, out, out + 4, first, out);
  EXPECT_OVERLAP(scatter, out, out + 4, first, first);
  EXPECT_OVERLAP(gather_if, first, last, first, out, out);
  EXPECT_OVERLAP(scatter_if, out, out + 4, first, first, out);
}

TEST_F(Debug, ReportsTheOverlapOfAnOutputOnceItsLengthIsKnown) {
  Items ones(12, 1);
  const auto all = ones.begin();
  EXPECT_OVERLAP(copy_if, all + 1, all + 4, all, is_odd());
  EXPECT_OVERLAP(merge, first, last, all + 4, all + 8, all);
  EXPECT_OVERLAP(set_union, first, last, all + 8, all + 9, all + 6);
  EXPECT_OVERLAP(reduce_by_key, first, last, first, all, all + 3);
  EXPECT_OVERLAP(unique_by_key_copy, first, last, all, all + 8, all + 3);
}

/// Compares an index into a table with a value.
struct entry_is_less {
  const int* table;
  THRUST_HOST_DEVICE bool operator()(int index, int value) const { return table[index] < value; }
};

TEST_F(Debug, LetsUnusualRightCallsPass) {
  Items growing{1};
  growing.reserve(9);
  const auto old_begin = growing.begin();
  growing.push_back(2);
  EXPECT_EQ(thrust::inner_product(policy, old_begin, growing.end(), old_begin, 0LL), 5);

  Items halves{0, 0, 1, 3};
  const auto middle = halves.begin() + 2;
  EXPECT_EQ(thrust::partition_copy(policy, middle, halves.end(), halves.begin(), middle, is_odd()).second, middle);

  const Items table{-7, -8, -9};
  const Items indices{2, 1, 0};
  thrust::lower_bound(policy, indices.begin(), indices.end(), table.begin(), table.end(), three.begin(),
                      entry_is_less{table.data().get()});
  EXPECT_TRUE(holds(three, {2, 1, 0}));

  const thrust::counting_iterator<long long> numbers(0);
  EXPECT_EQ(*thrust::lower_bound(thrust::seq, numbers, numbers + (1LL << 40), 77), 77);
}

TEST_F(Debug, RefusesUnsortedInput) {
  const Items identity{0, 1, 2, 3, 4};
  EXPECT_UNSORTED(merge, unsorted.begin(), unsorted.end(), first, last, out);
  EXPECT_UNSORTED(set_union, first, last, unsorted.begin(), unsorted.end(), out);
  EXPECT_UNSORTED(lower_bound, unsorted.begin(), unsorted.end(), first, last, out);
  EXPECT_UNSORTED(lower_bound, unsorted.begin(), unsorted.end(), first + 2, last, out,
                  entry_is_less{identity.data().get()});
  EXPECT_UNSORTED(binary_search, unsorted.begin(), unsorted.end(), 3);
  EXPECT_REFUSED(std::invalid_argument, "not partitioned", partition_point, policy, first, last, is_odd());
}

TEST_F(Debug, RefusesBadSegments) {
  const Items falling{0, 3, 2};
  const Items too_far{0, 5};
  EXPECT_REFUSED(std::invalid_argument, "an offset", segmented_reduce, policy, first, falling.begin(), falling.end(),
                 out);
  EXPECT_TOO_SHORT(segmented_reduce, first, too_far.begin(), too_far.end(), out);
  EXPECT_TOO_SHORT(segmented_exclusive_scan, first, too_far.begin(), too_far.end(), out);
  EXPECT_OVERLAP(segmented_reduce, first, three.begin(), three.end(), three.begin());
}

void gather_from_past_the_end() {
  const Items source(4);
  const Items map{0, 4};
  Items result(2);
  thrust::gather(policy, map.begin(), map.end(), source.begin(), result.begin());
}

void select_into_too_little() {
  const Items source(3000, 1);
  Items result(2999);
  thrust::copy_if(source.begin(), source.end(), result.begin(), is_odd());
}

#if RAMJET_DEVICE_IS_GPU

/// A kernel cannot throw. It says why it stops, and on a real GPU the host then throws.
[[noreturn]] void die_of(void (*action)()) {
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setbuf(stdout, nullptr);
  try {
    action();
  } catch (const thrust::system_error& error) {
    std::puts(error.what());
    std::_Exit(1);
  }
  std::_Exit(0);
}

TEST(InAKernel, AnIteratorStopsOutsideItsVector) {
  const std::string cause = "an iterator is read or written outside its vector";
  EXPECT_DEATH(die_of(gather_from_past_the_end), RAMJET_ON_EMULATOR ? cause : cause + ".*thrust::gather: ");
  EXPECT_DEATH(die_of(select_into_too_little), RAMJET_ON_EMULATOR ? cause : cause + ".*thrust::copy_if: ");
}

TEST_F(Debug, RefusesARawDevicePointerOnTheHost) {
  int* const raw = items.data().get();
  int on_host[4] = {};
  const char* const cause = "a raw pointer to GPU memory";
  EXPECT_REFUSED(std::invalid_argument, cause, sort, raw, raw + 4);
  EXPECT_REFUSED(std::invalid_argument, cause, max_element, raw, raw + 4);
  EXPECT_REFUSED(std::invalid_argument, cause, count_if, thrust::seq, raw, raw + 4, is_odd());
  EXPECT_REFUSED(std::invalid_argument, cause, inclusive_scan, on_host, on_host + 4, raw);
  EXPECT_REFUSED(std::invalid_argument, cause, copy_if, on_host, on_host + 4, raw, is_odd());
  EXPECT_REFUSED(std::invalid_argument, cause, gather, on_host, on_host + 2, raw, on_host + 2);
  const thrust::universal_vector<int> shared(4, 2);
  EXPECT_EQ(thrust::reduce(shared.data().get(), shared.data().get() + 4), 8);
}

TEST_F(Debug, WaitsForEachCall) {
  thrust::sequence(thrust::hip::par_nosync, first, last, 1);
  EXPECT_EQ(hipStreamQuery(nullptr), hipSuccess);
}

TEST_F(Debug, InACaptureChecksBoundsButNeitherWaitsNorReadsItems) {
  hipStream_t stream = nullptr;
  ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
  const auto queued = thrust::hip::par_det_nosync.on(stream);
  Items common(4);
  Items count(1);
  thrust::hip::graph(stream, [&] {
    EXPECT_REFUSED(std::out_of_range, "outside its vector", set_intersection_into, queued, first, last, first, last,
                   common.begin(), count.end());
    thrust::set_intersection_into(queued, first, last, first + 1, last, common.begin(), count.begin());
  }).launch();
  EXPECT_TRUE(holds(common, {2, 3, 4, 0}));
  EXPECT_TRUE(holds(count, {3}));
  EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
}

TEST_F(Debug, CapturesSegmentsWithoutReadingTheirOffsets) {
  const own_stream stream;
  const auto queued = thrust::hip::par_det_nosync.on(stream);
  Items offsets{0, 3, 2};
  Items sums(2);
  Items running(4);
  const thrust::hip::graph recorded(stream, [&] {
    EXPECT_REFUSED(std::out_of_range, "outside its vector", segmented_reduce, queued, first, offsets.begin(),
                   offsets.end(), sums.begin() + 1);
    thrust::segmented_reduce(queued, first, offsets.begin(), offsets.end(), sums.begin());
    thrust::segmented_exclusive_scan(queued, first, offsets.begin(), offsets.end(), running.begin());
  });
  offsets = {0, 1, 4};
  recorded.launch();
  EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
  EXPECT_TRUE(holds(sums, {1, 9}));
  EXPECT_TRUE(holds(running, {0, 0, 2, 5}));
}

#if RAMJET_ON_EMULATOR

TEST_F(Debug, AVectorHasItsExactSizeAndIsReallyFreed) {
  thrust::hip::set_vector_cache_limit(1 << 20);
  int* address = nullptr;
  std::size_t bytes = 0;
  {
    Items doomed(1001);
    address = doomed.data().get();
    EXPECT_EQ(hipPointerGetAttribute(&bytes, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, address), hipSuccess);
    EXPECT_EQ(bytes, 4004U);
  }
  EXPECT_EQ(hipPointerGetAttribute(&bytes, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, address), hipErrorInvalidValue);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  thrust::hip::set_vector_cache_limit(thrust::hip::default_vector_cache_limit);
}

TEST_F(Debug, TellsItsOwnFaultFromAnEarlierOne) {
  namespace emulator = ramjet::emulator;
  emulator::fail_call(emulator::call_kind::wait, 0, hipErrorLaunchFailure);
  EXPECT_REFUSED(thrust::system_error, "before this call", sequence, thrust::hip::par_nosync, first, last, 1);
  emulator::fail_call(emulator::call_kind::wait, 1, hipErrorLaunchFailure);
  EXPECT_REFUSED(thrust::system_error, "waiting for the GPU", sequence, thrust::hip::par_nosync, first, last, 1);
}

#endif
#else

TEST(OnTheHost, AnIteratorThrowsOutsideItsVector) {
  EXPECT_THAT(gather_from_past_the_end, ThrowsMessage<std::out_of_range>(HasSubstr("outside its vector")));
  EXPECT_THAT(select_into_too_little, ThrowsMessage<std::out_of_range>(HasSubstr("outside its vector")));
}

#endif

}  // namespace debug_test

// lanes: hip
#include <thrust/iterator/counting_iterator.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "testing/porting/cub_support.h"

namespace cub_device_test {

using namespace support;
using Ints = std::vector<int>;
using Word = unsigned long long;

struct is_even {
  __host__ __device__ bool operator()(int x) const { return x % 2 == 0; }
};

struct is_negative {
  __host__ __device__ bool operator()(int x) const { return x < 0; }
};

template <class Predicate>
Ints those(Ints items, Predicate predicate) {
  items.erase(std::remove_if(items.begin(), items.end(), std::not_fn(predicate)), items.end());
  return items;
}

class Cub : public testing::TestWithParam<int> {
 protected:
  int n = GetParam();
  std::size_t size = static_cast<std::size_t>(n);
  Ints values = numbers<int>(size, -50, 50);
  Ints keys = numbers<int>(size, 0, 1);
  on_device<int> input{values};
  on_device<int> device_keys{keys};
  on_device<int> output{size};
  on_device<int> second{size};
  on_device<int> counts{Ints{-1, -1}};

  /// The results, as many as the call has counted.
  Ints counted(const on_device<int>& results) const { return results.front(static_cast<std::size_t>(counts.first())); }

  /// Calls `visit(first, last)` with the indices of each run of equal keys.
  template <class Visit>
  void for_each_run(Visit visit) const {
    for (std::size_t first = 0, last = 0; first < size; first = last) {
      while (last < size && keys[last] == keys[first]) ++last;
      visit(first, last);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Lengths, Cub, testing::Values(0, 1, 2, 77, 9001));

TEST_P(Cub, ScansSums) {
  Ints expected(size);
  RUN(DeviceScan::ExclusiveSum, input.get(), output.get(), n);
  std::exclusive_scan(values.begin(), values.end(), expected.begin(), 0);
  EXPECT_EQ(output.front(size), expected);

  RUN(DeviceScan::InclusiveSum, input.get(), n, cudaStream_t());
  std::inclusive_scan(values.begin(), values.end(), expected.begin());
  EXPECT_EQ(input.front(size), expected);
}

TEST_P(Cub, ScansInOrderFromAnInit) {
  const std::vector<Word> items = digits(size);
  std::vector<Word> expected(size);
  const Word init = 3ULL << 32 | 2;
  on_device<Word> data(items);
  on_device<Word> sums(size);
  RUN(DeviceScan::InclusiveScanInit, data.get(), sums.get(), join(), init, n);
  std::inclusive_scan(items.begin(), items.end(), expected.begin(), join(), init);
  EXPECT_EQ(sums.front(size), expected);

  RUN(DeviceScan::ExclusiveScan, data.get(), join(), init, n);
  std::exclusive_scan(items.begin(), items.end(), expected.begin(), init, join());
  EXPECT_EQ(data.front(size), expected);
}

TEST_P(Cub, ScansByKey) {
  Ints inclusive(size);
  Ints exclusive(size);
  for_each_run([&](std::size_t first, std::size_t last) {
    std::inclusive_scan(&values[first], values.data() + last, &inclusive[first]);
    std::exclusive_scan(&values[first], values.data() + last, &exclusive[first], 0);
  });
  RUN(DeviceScan::InclusiveSumByKey, device_keys.get(), input.get(), output.get(), n);
  EXPECT_EQ(output.front(size), inclusive);
  RUN(DeviceScan::ExclusiveSumByKey, device_keys.get(), input.get(), output.get(), n);
  EXPECT_EQ(output.front(size), exclusive);
}

TEST_P(Cub, Reduces) {
  using limits = std::numeric_limits<int>;
  RUN(DeviceReduce::Min, input.get(), output.get(), n);
  EXPECT_EQ(output.first(), n == 0 ? limits::max() : *std::min_element(values.begin(), values.end()));
  RUN(DeviceReduce::Max, input.get(), output.get(), n);
  EXPECT_EQ(output.first(), n == 0 ? limits::lowest() : *std::max_element(values.begin(), values.end()));
  RUN(DeviceReduce::TransformReduce, input.get(), output.get(), n, thrust::plus<>(), thrust::negate<int>(), 7);
  EXPECT_EQ(output.first(), 7 - std::accumulate(values.begin(), values.end(), 0));

  on_device<unsigned char> bytes_in(std::vector<unsigned char>(size, 200));
  on_device<long long> sum(std::vector<long long>{-1});
  RUN(DeviceReduce::Sum, bytes_in.get(), sum.get(), n);
  EXPECT_EQ(sum.first(), 200LL * n);
}

TEST_P(Cub, FindsTheFirstExtremum) {
#ifdef REAL_CUB
  if (n == 0) GTEST_SKIP() << "With two outputs and no items, CUB 3.0 does not write the values that it documents";
#endif
  const auto least = std::min_element(values.begin(), values.end());
  RUN(DeviceReduce::ArgMin, input.get(), output.get(), second.get(), n);
  EXPECT_EQ(output.first(), n == 0 ? std::numeric_limits<int>::max() : *least);
  EXPECT_EQ(second.first(), n == 0 ? 1 : least - values.begin());

  const auto greatest = std::max_element(values.begin(), values.end());
  on_device<cub::KeyValuePair<int, int>> pair(1);
  RUN(DeviceReduce::ArgMax, input.get(), pair.get(), n);
  EXPECT_EQ(pair.first().value, n == 0 ? std::numeric_limits<int>::lowest() : *greatest);
  EXPECT_EQ(pair.first().key, n == 0 ? 1 : greatest - values.begin());
}

TEST_P(Cub, ReducesAndEncodesRuns) {
  Ints heads, first_values, sums, lengths, long_offsets, long_lengths;
  for_each_run([&](std::size_t first, std::size_t last) {
    heads.push_back(keys[first]);
    first_values.push_back(values[first]);
    sums.push_back(std::accumulate(&values[first], values.data() + last, 0));
    lengths.push_back(static_cast<int>(last - first));
    if (last - first == 1) return;
    long_offsets.push_back(static_cast<int>(first));
    long_lengths.push_back(lengths.back());
  });
  RUN(DeviceReduce::ReduceByKey, device_keys.get(), output.get(), input.get(), second.get(), counts.get(),
      thrust::plus<>(), n);
  EXPECT_EQ(counted(output), heads);
  EXPECT_EQ(counted(second), sums);
  RUN(DeviceRunLengthEncode::NonTrivialRuns, device_keys.get(), output.get(), second.get(), counts.get(), n);
  EXPECT_EQ(counted(output), long_offsets);
  EXPECT_EQ(counted(second), long_lengths);
  RUN(DeviceRunLengthEncode::Encode, device_keys.get(), output.get(), second.get(), counts.get(), n);
  EXPECT_EQ(counted(output), heads);
  EXPECT_EQ(counted(second), lengths);
  RUN(DeviceSelect::UniqueByKey, device_keys.get(), input.get(), second.get(), output.get(), counts.get(), n);
  EXPECT_EQ(counted(second), heads);
  EXPECT_EQ(counted(output), first_values);
  RUN(DeviceSelect::Unique, device_keys.get(), output.get(), counts.get(), n);
  EXPECT_EQ(counted(output), heads);
}

TEST_P(Cub, SelectsAndPartitionsByFlags) {
  Ints parts[2];
  for (std::size_t i = 0; i < size; ++i) parts[keys[i]].push_back(values[i]);
  RUN(DeviceSelect::FlaggedIf, input.get(), device_keys.get(), output.get(), counts.get(), n, is_even());
  EXPECT_EQ(counted(output), parts[0]);

  Ints expected = parts[1];
  expected.insert(expected.end(), parts[0].rbegin(), parts[0].rend());
  RUN(DevicePartition::Flagged, input.get(), device_keys.get(), output.get(), counts.get(), n);
  EXPECT_EQ(counted(output), parts[1]);
  EXPECT_EQ(output.front(size), expected);

  RUN(DeviceSelect::Flagged, input.get(), device_keys.get(), counts.get(), n);
  EXPECT_EQ(counted(input), parts[1]);
}

TEST_P(Cub, SelectsAndPartitionsByPredicates) {
  const Ints even = those(values, is_even());
  const Ints odd = those(values, std::not_fn(is_even()));
  Ints expected = even;
  expected.insert(expected.end(), odd.rbegin(), odd.rend());
  RUN(DevicePartition::If, input.get(), output.get(), counts.get(), n, is_even());
  EXPECT_EQ(counted(output), even);
  EXPECT_EQ(output.front(size), expected);

  const Ints negative = those(odd, is_negative());
  on_device<int> rest(size);
  RUN(DevicePartition::If, input.get(), output.get(), second.get(), rest.get(), counts.get(), n, is_even(),
      is_negative());
  EXPECT_EQ(counted(output), even);
  EXPECT_EQ(second.front(static_cast<std::size_t>(counts.front(2)[1])), negative);
  EXPECT_EQ(rest.front(odd.size() - negative.size()), those(odd, std::not_fn(is_negative())));

  RUN(DeviceSelect::If, input.get(), counts.get(), n, is_even());
  EXPECT_EQ(counted(input), even);
}

TEST_P(Cub, SortsKeysAndLeavesItsInput) {
  const std::vector<float> items = numbers<float>(size, -1000, 1000);
  std::vector<float> expected = items;
  std::sort(expected.begin(), expected.end());
  on_device<float> source(items);
  on_device<float> target(size);
  RUN(DeviceRadixSort::SortKeys, source.get(), target.get(), n);
  EXPECT_EQ(target.front(size), expected);
  EXPECT_EQ(source.front(size), items);

  RUN(DeviceRadixSort::SortKeysDescending, source.get(), target.get(), n);
  EXPECT_EQ(target.front(size), std::vector<float>(expected.rbegin(), expected.rend()));

  // These bits hold the sign and the exponent.
  const auto magnitude = [](float x) { return x == 0 ? 0 : (std::ilogb(x) + 1) * (x < 0 ? -1 : 1); };
  expected = items;
  std::stable_sort(expected.begin(), expected.end(), [&](float a, float b) { return magnitude(a) < magnitude(b); });
  RUN(DeviceRadixSort::SortKeys, source.get(), target.get(), n, 23, 32);
  EXPECT_EQ(target.front(size), expected);
}

TEST_P(Cub, SortsPairs) {
  Ints parts[2];
  for (std::size_t i = 0; i < size; ++i) parts[keys[i]].push_back(values[i]);
  parts[0].insert(parts[0].end(), parts[1].begin(), parts[1].end());
  RUN(DeviceRadixSort::SortPairs, device_keys.get(), second.get(), input.get(), output.get(), n);
  EXPECT_EQ(output.front(size), parts[0]);
}

TEST_P(Cub, SortsPairsStablyByARangeOfBits) {
  const std::vector<unsigned> items = numbers<unsigned>(size, 0, 1 << 30);
  for (const auto& [begin, end] : {std::pair(0, 32), {3, 9}, {5, 18}, {12, 32}, {7, 7}}) {
    SCOPED_TRACE(begin);
    const auto bits = [&, low = begin, high = end](int index) {
      return (items[static_cast<std::size_t>(index)] & ((1ULL << high) - 1)) >> low;
    };
    Ints order(size);
    std::iota(order.begin(), order.end(), 0);
    on_device<unsigned> key_sides[] = {on_device<unsigned>(items), on_device<unsigned>(size)};
    on_device<int> value_sides[] = {on_device<int>(size), on_device<int>(order)};
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return bits(a) > bits(b); });
    std::vector<unsigned> expected;
    for (const int index : order) expected.push_back(items[static_cast<std::size_t>(index)]);

    const int low = begin;
    const int high = end;
    RUN(DeviceRadixSort::SortPairsDescending, key_sides[0].get(), key_sides[1].get(), value_sides[1].get(),
        output.get(), n, low, high);
    EXPECT_EQ(output.front(size), order);

    cub::DoubleBuffer<unsigned> key_buffer(key_sides[0].get(), key_sides[1].get());
    cub::DoubleBuffer<int> value_buffer(value_sides[0].get(), value_sides[1].get());
    value_buffer.selector = 1;
    RUN(DeviceRadixSort::SortPairsDescending, key_buffer, value_buffer, n, low, high);
    EXPECT_EQ(key_sides[key_buffer.selector].front(size), expected);
    EXPECT_EQ(value_sides[value_buffer.selector].front(size), order);
  }
}

TEST(CubContract, TooLittleScratchIsAnErrorThatWritesNothing) {
  const Ints ones(50000, 1);
  on_device<int> items(ones);
  std::size_t bytes = 0;
  ASSERT_EQ(cub::DeviceScan::InclusiveSum(nullptr, bytes, items.get(), 50000), cudaSuccess);
  on_device<char> scratch(bytes);
  --bytes;
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 50000), cudaErrorInvalidValue);
  EXPECT_EQ(items.front(ones.size()), ones);
}

#ifndef REAL_CUB

TEST(CubContract, BadArgumentsAreErrors) {
  on_device<int> items(4);
  std::size_t bytes = 0;
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(nullptr, bytes, items.get(), -1), cudaErrorInvalidValue);
  // NOLINTNEXTLINE(modernize-use-nullptr): programs write the default stream so
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(nullptr, bytes, items.get(), -1, 0), cudaErrorInvalidValue);
  cub::KeyValuePair<int, int>* const pair = nullptr;
  EXPECT_EQ(cub::DeviceReduce::ArgMax(nullptr, bytes, items.get(), pair, 1LL << 32), cudaErrorInvalidValue);
  const float* const keys = nullptr;
  float* const sorted = nullptr;
  EXPECT_EQ(cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, sorted, 4, 0, 33), cudaErrorInvalidValue);
  EXPECT_EQ(cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, sorted, 4, 9, 8), cudaErrorInvalidValue);
  EXPECT_EQ(bytes, 0U);
}

TEST(CubContract, ASortIntoItsOwnInputIsAnErrorThatWritesNothing) {
  on_device<int> items(Ints{4, 3, 2, 1, 0, 0, 0, 0});
  on_device<char> scratch(1000000);
  std::size_t bytes = 1000000;
  int* const first = items.get();
  EXPECT_EQ(cub::DeviceRadixSort::SortKeys(scratch.get(), bytes, first, first + 3, 4), cudaErrorInvalidValue);
  EXPECT_EQ(cub::DeviceRadixSort::SortPairs(scratch.get(), bytes, first, first + 2, first + 4, first + 4, 2),
            cudaErrorInvalidValue);
  EXPECT_EQ(cub::DeviceRadixSort::SortKeys(scratch.get(), bytes, first, first + 4, 4), cudaSuccess);
  EXPECT_EQ(items.front(8), (Ints{4, 3, 2, 1, 1, 2, 3, 4}));
}

TEST(CubContract, AnEarlierErrorIsNotLost) {
  on_device<int> items(Ints{1, 1});
  on_device<char> scratch(100000);
  std::size_t bytes = 100000;
  ASSERT_EQ(CubDebug(cudaSetDevice(-1)), cudaErrorInvalidDevice);
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 2), cudaErrorInvalidDevice);
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 2), cudaSuccess);
  EXPECT_EQ(items.front(2), (Ints{1, 2}));
}

TEST(CubContract, TheLeastOfInfinitiesIsInfinity) {
  const float infinity = std::numeric_limits<float>::infinity();
  on_device<float> items(std::vector<float>{infinity, infinity, 0});
  RUN(DeviceReduce::Min, items.get(), items.get() + 2, 2);
  EXPECT_EQ(items.front(3)[2], infinity);
}

TEST(CubContract, TakesCubsIteratorsAndThrusts) {
  thrust::device_vector<int> sum(1);
  using Counting = cub::CountingInputIterator<int>;
  const cub::TransformInputIterator<int, thrust::negate<int>, Counting> negated(Counting(1), {});
  RUN(DeviceReduce::Reduce, negated, sum.begin(), 4, cub::Sum(), 0);
  EXPECT_EQ(sum[0], -10);
  RUN(DeviceSelect::Unique, cub::ConstantInputIterator<int>(5), cub::DiscardOutputIterator<>(), sum.data(), 100);
  EXPECT_EQ(sum[0], 1);
}

#if RAMJET_ON_EMULATOR

TEST(CubContract, ACallQueuesOnItsStreamAndNeitherWaitsNorAllocates) {
  using namespace ramjet::emulator;
  on_device<int> items(Ints(50000, 1));
  on_device<int> count(1);
  on_device<char> scratch(1000000);
  std::size_t bytes = 1000000;
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  const std::size_t before = call_count(call_kind::wait) + call_count(call_kind::allocation);
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 50000, stream), cudaSuccess);
  EXPECT_EQ(cub::DeviceSelect::If(scratch.get(), bytes, items.get(), count.get(), 50000, is_even(), stream),
            cudaSuccess);
  EXPECT_EQ(call_count(call_kind::wait) + call_count(call_kind::allocation), before);
  EXPECT_EQ(count.first(), 0);
  ASSERT_EQ(cudaStreamSynchronize(stream), cudaSuccess);
  EXPECT_EQ(count.first(), 25000);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}

TEST(CubContractDeathTest, CubDebugExitNamesTheLine) {
  CubDebugExit(cudaSuccess);
  EXPECT_EXIT(CubDebugExit(cudaErrorInvalidValue), testing::ExitedWithCode(1), "cub_device_test.cpp:[0-9]+: ");
}

TEST(CubContract, AFailedLaunchIsReturned) {
  on_device<int> items(4);
  on_device<char> scratch(100000);
  std::size_t bytes = 100000;
  ramjet::emulator::fail_call(ramjet::emulator::call_kind::launch, 0, hipErrorLaunchOutOfResources);
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 4), cudaErrorLaunchOutOfResources);
  EXPECT_EQ(cub::DeviceScan::InclusiveSum(scratch.get(), bytes, items.get(), 4), cudaSuccess);
}

#endif
#endif

}  // namespace cub_device_test

// lanes: device
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/scan.h>
#include <thrust/transform_scan.h>

#include <numeric>

#include "testing/support/values.h"

namespace scan_test {

using namespace support;
using thrust::device_vector;

template <class T>
class Scan : public testing::Test {};
TYPED_TEST_SUITE(Scan, AllTypes, );

TYPED_TEST(Scan, InclusiveAgreesWithStd) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>()) {
    std::vector<T> values = random_values<T>(size, 0, 3);
    const device_vector<T> input = values;
    device_vector<T> output(size);
    EXPECT_EQ(thrust::inclusive_scan(input.begin(), input.end(), output.begin()), output.end());
    std::partial_sum(values.begin(), values.end(), values.begin(), std::plus<T>());
    ASSERT_TRUE(holds(output, values));
  }
}

TYPED_TEST(Scan, ExclusiveAgreesWithStdInPlaceAndOneItemIn) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>()) {
    for (const int offset : {0, 1}) {
      std::vector<T> values = random_values<T>(size + 1, 0, 3);
      device_vector<T> items = values;
      const auto first = items.begin() + offset;
      EXPECT_EQ(thrust::exclusive_scan(first, items.end() - 1 + offset, first, T(5)), items.end() - 1 + offset);
      T sum = 5;
      for (auto item = values.begin() + offset; item != values.end() - 1 + offset; ++item)
        sum = static_cast<T>(sum + std::exchange(*item, sum));
      ASSERT_TRUE(holds(items, values));
    }
  }
}

template <class T>
class TupleScan : public testing::Test {};
TYPED_TEST_SUITE(TupleScan, SomeTypes, );

TYPED_TEST(TupleScan, TakesTuplesAndZips) {
  using T = TypeParam;
  using Pair = thrust::tuple<T, T>;
  for (const std::size_t size : lengths<Pair>()) {
    const std::vector<T> left = random_values<T>(size, 0, 3);
    const std::vector<T> right = random_values<T>(size, 0, 3, 2);
    std::vector<Pair> expected(thrust::make_zip_iterator(left.begin(), right.begin()),
                               thrust::make_zip_iterator(left.end(), right.end()));
    device_vector<Pair> tuples = expected;
    device_vector<T> first = left;
    device_vector<T> second = right;
    std::partial_sum(expected.begin(), expected.end(), expected.begin(), add_pairs());

    thrust::inclusive_scan(tuples.begin(), tuples.end(), tuples.begin(), add_pairs());
    ASSERT_TRUE(holds(tuples, expected));
    const auto zip = thrust::make_zip_iterator(first.begin(), second.begin());
    const auto zip_end = thrust::make_zip_iterator(first.end(), second.end());
    thrust::inclusive_scan(zip, zip_end, zip, add_pairs());
    ASSERT_TRUE(same_items(to_host(zip, zip_end), expected));

    // One array of the zip starts inside a chunk.
    first = left;
    second = right;
    second.insert(second.begin(), T{9});
    const auto skewed = thrust::make_zip_iterator(first.begin(), second.begin() + 1);
    const auto skewed_end =
        thrust::inclusive_scan(skewed, skewed + static_cast<std::ptrdiff_t>(size), skewed, add_pairs());
    ASSERT_TRUE(same_items(to_host(skewed, skewed_end), expected));
    ASSERT_EQ(second.front(), T{9});
  }
}

TEST(ScanOrder, KeepsTheOrderOfOperands) {
  const affine start{3, 4};
  for (const std::size_t size : lengths<affine>()) {
    const std::vector<affine> maps = random_maps(size);
    const device_vector<affine> input = maps;
    device_vector<affine> output(size);
    std::vector<affine> expected(size);

    thrust::inclusive_scan(input.begin(), input.end(), output.begin(), then());
    std::partial_sum(maps.begin(), maps.end(), expected.begin(), then());
    ASSERT_TRUE(holds(output, expected));
    thrust::inclusive_scan(input.begin(), input.end(), output.begin(), start, then());
    std::inclusive_scan(maps.begin(), maps.end(), expected.begin(), then(), start);
    ASSERT_TRUE(holds(output, expected));
    thrust::exclusive_scan(input.begin(), input.end(), output.begin(), start, then());
    std::exclusive_scan(maps.begin(), maps.end(), expected.begin(), start, then());
    ASSERT_TRUE(holds(output, expected));
  }
}

// The prefixes of more than 32 * 32 tiles come from all three levels of their tree.
TEST(ScanOrder, KeepsItAcrossThousandsOfTiles) {
  std::vector<affine> maps = random_maps(2085 * std::size_t{thrust::detail::native::scan_shape<affine>::items} + 5);
  device_vector<affine> items = maps;
  thrust::inclusive_scan(items.begin(), items.end(), items.begin(), then());
  std::partial_sum(maps.begin(), maps.end(), maps.begin(), then());
  EXPECT_TRUE(holds(items, maps));
}

template <class T>
class AwkwardScan : public testing::Test {};
TYPED_TEST_SUITE(AwkwardScan, AwkwardAndAlignedTypes, );

TYPED_TEST(AwkwardScan, KeepsValuesWhole) {
  using T = TypeParam;
  for (const std::size_t size : {1U, 17U, 3001U}) {
    std::vector<int> numbers = random_values<int>(size, 0, 9);
    device_vector<T> items = made_from<T>(numbers);
    thrust::exclusive_scan(items.begin(), items.end(), items.begin(), T(2));
    const std::vector<int> input = numbers;
    std::exclusive_scan(input.begin(), input.end(), numbers.begin(), 2);
    ASSERT_TRUE(holds(items, made_from<T>(numbers)));
  }
}

TEST(ScanAccumulator, IsTheTypeOfInitOrElseOfTheInput) {
  const device_vector<unsigned char> bytes(3, 200);
  device_vector<int> output(3);
  thrust::inclusive_scan(bytes.begin(), bytes.end(), output.begin());
  EXPECT_TRUE(holds(output, {200, 144, 88}));
  thrust::exclusive_scan(bytes.begin(), bytes.end(), output.begin());
  EXPECT_TRUE(holds(output, {0, 200, 144}));
  thrust::exclusive_scan(bytes.begin(), bytes.end(), output.begin(), 0);
  EXPECT_TRUE(holds(output, {0, 200, 400}));
  thrust::inclusive_scan(bytes.begin(), bytes.end(), output.begin(), static_cast<unsigned char>(1), std::plus<>());
  EXPECT_TRUE(holds(output, {201, 401, 601}));
}

TEST(ScanIterators, ReadsAndWritesProxies) {
  const thrust::counting_iterator<int> numbers(1);
  device_vector<int> output(4);
  thrust::inclusive_scan(numbers, numbers + 4, thrust::make_transform_output_iterator(output.begin(), twice()));
  EXPECT_TRUE(holds(output, {2, 6, 12, 20}));
  const thrust::discard_iterator<> nowhere;
  EXPECT_EQ(thrust::inclusive_scan(numbers, numbers + 4, nowhere), nowhere + 4);
}

TEST(TransformScan, ScansTheResults) {
  device_vector<int> items{1, 2, 3};
  device_vector<int> output(3);
  thrust::transform_inclusive_scan(items.begin(), items.end(), output.begin(), twice(), thrust::plus<int>());
  EXPECT_TRUE(holds(output, {2, 6, 12}));
  thrust::transform_inclusive_scan(items.begin(), items.end(), output.begin(), twice(), 10, thrust::plus<int>());
  EXPECT_TRUE(holds(output, {12, 16, 22}));
  thrust::transform_exclusive_scan(items.begin(), items.end(), items.begin(), twice(), 10, thrust::plus<int>());
  EXPECT_TRUE(holds(items, {10, 12, 16}));
}

TEST(ExactScan, CallsItsOperatorOnlyOnItemsAndTheirSums) {
  device_vector<int> flag(1);
  device_vector<int> one{42};
  thrust::inclusive_scan(exact_policy, one.begin(), one.end(), one.begin(),
                         noticing<thrust::plus<int>>{{}, flag.data().get()});
  EXPECT_TRUE(holds(one, {42}));
  for (const std::size_t size : lengths<int>()) {
    device_vector<int> items = real_items(size, 50);
    thrust::inclusive_scan(exact_policy, items.begin(), items.end(), items.begin(),
                           only_real_items<thrust::maximum<int>>{{}, flag.data().get()});
  }
  EXPECT_EQ(flag[0], 0);
}

TEST(ExactScan, RepeatsFloatingResultsBitForBit) {
  std::vector<float> values(runs_fast() ? 1000000 : 100000);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = 1.0F / static_cast<float>(1 + i % 97);
  const device_vector<float> input = values;
  device_vector<float> output(values.size());
  thrust::inclusive_scan(exact_policy, input.begin(), input.end(), output.begin());
  const std::vector<float> first_run = to_host(output);
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  EXPECT_NEAR(first_run.back(), sum, sum / 100);
  for (int run = 0; run < (runs_fast() ? 50 : 3); ++run) {
    thrust::inclusive_scan(exact_policy, input.begin(), input.end(), output.begin());
    ASSERT_TRUE(holds(output, first_run));
  }
  device_vector<float> moved = input;
  for (int offset = 1; offset < 4; ++offset) {
    moved.insert(moved.begin(), 0.0F);
    thrust::inclusive_scan(exact_policy, moved.begin() + offset, moved.end(), output.begin());
    ASSERT_TRUE(holds(output, first_run));
  }
}

TEST(HostScan, RunsOnHostVectorsAndRawPointers) {
  thrust::host_vector<int> items{1, 2, 3};
  thrust::inclusive_scan(items.begin(), items.end(), items.begin());
  EXPECT_TRUE(holds(items, {1, 3, 6}));
  thrust::exclusive_scan(thrust::host, items.data(), items.data() + 3, items.data());
  EXPECT_TRUE(holds(items, {0, 1, 4}));
}

}  // namespace scan_test

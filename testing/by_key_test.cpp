// lanes: device
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>

#include <atomic>

#include "testing/support/values.h"

namespace by_key_test {

using namespace support;
using thrust::device_vector;

/// What the three algorithms give, by plain loops.
template <class T>
struct by_run {
  std::vector<T> inclusive;
  std::vector<T> exclusive;
  std::vector<int> run_keys;
  std::vector<T> run_sums;

  template <class Op>
  by_run(const std::vector<int>& keys, const std::vector<T>& values, const T& init, Op op) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const bool starts = i == 0 || keys[i] != keys[i - 1];
      exclusive.push_back(starts ? init : op(exclusive.back(), values[i - 1]));
      inclusive.push_back(starts ? values[i] : op(inclusive.back(), values[i]));
      if (starts) run_keys.push_back(keys[i]);
      if (i + 1 == keys.size() || keys[i] != keys[i + 1]) run_sums.push_back(inclusive.back());
    }
  }
};

template <class T, class Op>
void expect_all_three(const std::vector<int>& keys, const std::vector<T>& values, const T& init, Op op) {
  const by_run<T> expected(keys, values, init, op);
  const device_vector<int> device_keys = keys;
  device_vector<T> input = values;
  device_vector<T> output(values.size(), init);
  device_vector<int> run_keys(keys.size());
  const thrust::equal_to<> equal;

  const auto ends = thrust::reduce_by_key(device_keys.begin(), device_keys.end(), input.begin(), run_keys.begin(),
                                          output.begin(), equal, op);
  ASSERT_TRUE(holds(run_keys, ends.first, expected.run_keys));
  ASSERT_TRUE(holds(output, ends.second, expected.run_sums));
  EXPECT_EQ(
      thrust::inclusive_scan_by_key(device_keys.begin(), device_keys.end(), input.begin(), output.begin(), equal, op),
      output.end());
  ASSERT_TRUE(holds(output, expected.inclusive));
  EXPECT_EQ(thrust::exclusive_scan_by_key(device_keys.begin(), device_keys.end(), input.begin(), input.begin(), init,
                                          equal, op),
            input.end());
  ASSERT_TRUE(holds(input, expected.exclusive));
}

template <class T>
class ByKey : public testing::Test {};
TYPED_TEST_SUITE(ByKey, SomeTypes, );

TYPED_TEST(ByKey, AgreesWithALoop) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>())
    expect_all_three(runs_of(size, 9), random_values<T>(size, 0, 3), T(5), thrust::plus<T>());
}

TEST(ByKeyOrder, KeepsTheOrderOfOperandsInRunsOfAnyLength) {
  for (const int mean : {1, 2, 40, 3000, 1000000}) {
    for (const std::size_t size : {std::size_t{700}, *lengths<affine>().rbegin()}) {
      expect_all_three(runs_of(size, mean), random_maps(size), affine{3, 4}, then());
    }
  }
}

template <class T>
class AwkwardByKey : public testing::Test {};
TYPED_TEST_SUITE(AwkwardByKey, AwkwardAndAlignedTypes, );

TYPED_TEST(AwkwardByKey, KeepsValuesWhole) {
  using T = TypeParam;
  expect_all_three(runs_of(1500, 70), made_from<T>(random_values<int>(1500, 0, 9)), T(2), thrust::plus<T>());
}

#if RAMJET_ON_EMULATOR && !RAMJET_USE_ROCPRIM
/// Counts the copies that are made of anything but a living object. Only the emulator's kernels reach the count.
struct watched : guarded {
  static inline std::atomic<int> bad_copies{0};

  explicit watched(const guarded& number = guarded()) : guarded(number) {}
  watched(const watched& other) : guarded(other) { bad_copies += number() < 0 ? 1 : 0; }
  watched& operator=(const watched&) = default;
  ~watched() = default;
  watched operator+(const watched& other) const { return watched(guarded::operator+(other)); }
};

TEST(ByKeyValues, AreCopiedOnlyFromLivingObjects) {
  expect_all_three(runs_of(10, 3), std::vector<watched>(10), watched(), thrust::plus<watched>());
  EXPECT_EQ(watched::bad_copies, 0);
}
#endif

TEST(ByKeyRanges, MayStartInsideAChunk) {
  const std::size_t size = *few_lengths().rbegin();
  const std::vector<int> keys = runs_of(size, 9);
  const std::vector<int> values = random_values<int>(size, 0, 9);
  const by_run<int> expected(keys, values, 0, thrust::plus<int>());
  const device_vector<int> input = values;
  device_vector<int> moved = keys;
  device_vector<int> run_keys(size);
  device_vector<int> output(size);
  for (int offset = 1; offset < 4; ++offset) {
    moved.insert(moved.begin(), -1);
    thrust::inclusive_scan_by_key(moved.begin() + offset, moved.end(), input.begin(), output.begin());
    ASSERT_TRUE(holds(output, expected.inclusive));
    const auto ends =
        thrust::reduce_by_key(moved.begin() + offset, moved.end(), input.begin(), run_keys.begin(), output.begin());
    ASSERT_TRUE(holds(run_keys, ends.first, expected.run_keys));
    ASSERT_TRUE(holds(output, ends.second, expected.run_sums));
  }
}

TEST(ExactByKey, GivesTheSameBitsAtEveryAddress) {
  std::vector<float> values(20000);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = 1.0F / static_cast<float>(1 + i % 97);
  const device_vector<float> input = values;
  device_vector<int> keys = runs_of(values.size(), 1000);
  device_vector<float> output(values.size());
  thrust::inclusive_scan_by_key(exact_policy, keys.begin(), keys.end(), input.begin(), output.begin());
  const std::vector<float> aligned = to_host(output);
  keys.insert(keys.begin(), -1);
  thrust::inclusive_scan_by_key(exact_policy, keys.begin() + 1, keys.end(), input.begin(), output.begin());
  EXPECT_TRUE(holds(output, aligned));
}

TEST(ScanByKey, TakesKeysFromAZipOfLikeArrays) {
  const std::size_t size = *few_lengths().rbegin();
  const std::vector<int> keys = runs_of(size, 9);
  const std::vector<int> values = random_values<int>(size, 0, 9);
  const device_vector<float> same(size, 2.0F);
  const device_vector<int> differing = keys;
  device_vector<int> sums = values;
  const auto zip = thrust::make_zip_iterator(same.begin(), differing.begin());
  thrust::inclusive_scan_by_key(exact_policy, zip, zip + static_cast<std::ptrdiff_t>(size), sums.begin(), sums.begin());
  EXPECT_TRUE(holds(sums, by_run<int>(keys, values, 0, thrust::plus<int>()).inclusive));
}

TEST(ScanByKey, WritesOverItsKeys) {
  for (const std::size_t size : lengths<int>()) {
    const std::vector<int> keys = runs_of(size, 4);
    const std::vector<int> values = random_values<int>(size, 0, 9);
    const by_run<int> expected(keys, values, 0, thrust::plus<int>());
    const device_vector<int> input = values;
    device_vector<int> items = keys;
    thrust::inclusive_scan_by_key(items.begin(), items.end(), input.begin(), items.begin());
    ASSERT_TRUE(holds(items, expected.inclusive));
    items = keys;
    thrust::exclusive_scan_by_key(items.begin(), items.end(), input.begin(), items.begin());
    ASSERT_TRUE(holds(items, expected.exclusive));
  }
}

struct key_at {
  const int* keys;
  THRUST_HOST_DEVICE int operator()(int index) const { return keys[index]; }
};

struct store_at {
  int* items;
  THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index, int sum) const { items[index] = sum; }
};

TEST(ScanByKey, WritesOverKeysThatItReachesThroughFunctors) {
  const std::size_t size = *lengths<int>().rbegin();
  const std::vector<int> keys = runs_of(size, 400);
  const std::vector<int> values = random_values<int>(size, 0, 9);
  const std::vector<int> expected = by_run<int>(keys, values, 0, thrust::plus<int>()).inclusive;
  const device_vector<int> input = values;
  device_vector<int> items = keys;
  device_vector<int> apart(size);
  const auto first = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), key_at{items.data().get()});
  const auto last = first + static_cast<int>(size);

  thrust::inclusive_scan_by_key(first, last, input.begin(), apart.begin());
  EXPECT_TRUE(holds(apart, expected));
  thrust::inclusive_scan_by_key(first, last, input.begin(), items.begin());
  EXPECT_TRUE(holds(items, expected));
  thrust::copy(keys.begin(), keys.end(), items.begin());
  thrust::inclusive_scan_by_key(items.begin(), items.end(), input.begin(),
                                thrust::make_tabulate_output_iterator(store_at{items.data().get()}));
  EXPECT_TRUE(holds(items, expected));
}

TEST(ScanByKey, TakesAnInitAndAPredicate) {
  const device_vector<int> keys{11, 12, 21, 22, 23};
  const device_vector<int> values{1, 2, 3, 4, 5};
  device_vector<int> output(5);
  thrust::exclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), output.begin(), 7);
  EXPECT_TRUE(holds(output, {7, 7, 7, 7, 7}));
  thrust::exclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), output.begin(), 7, same_tens());
  EXPECT_TRUE(holds(output, {7, 8, 7, 10, 14}));
  thrust::inclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), output.begin(), same_tens());
  EXPECT_TRUE(holds(output, {1, 3, 3, 7, 12}));
}

// With head flags for keys, a predicate such as "the right one is no head" tells neighbours from any other pair.
struct right_is_zero {
  THRUST_HOST_DEVICE bool operator()(int /*left*/, int right) const { return right == 0; }
};

TEST(ScanByKey, ComparesEachKeyWithTheNext) {
  const device_vector<int> heads{1, 0, 0, 1, 1, 0};
  device_vector<int> values(6, 1);
  thrust::inclusive_scan_by_key(heads.begin(), heads.end(), values.begin(), values.begin(), right_is_zero());
  EXPECT_TRUE(holds(values, {1, 2, 3, 1, 1, 2}));
}

TEST(ReduceByKey, KeepsTheFirstKeyOfEachRun) {
  const device_vector<int> keys{11, 12, 21, 22, 23};
  const device_vector<int> values{1, 2, 3, 4, 5};
  device_vector<int> run_keys(5);
  device_vector<int> sums(5);
  const auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), run_keys.begin(), sums.begin(), same_tens());
  EXPECT_TRUE(holds(run_keys, ends.first, {11, 21}));
  EXPECT_TRUE(holds(sums, ends.second, {3, 12}));
}

TEST(ReduceByKey, ReadsAndWritesProxies) {
  const device_vector<int> rows{1, 1, 1, 2};
  const device_vector<char> columns{5, 5, 6, 6};
  const auto keys = thrust::make_zip_iterator(rows.begin(), columns.begin());
  device_vector<int> sums(3);
  const auto ends =
      thrust::reduce_by_key(keys, keys + 4, thrust::make_constant_iterator(3), thrust::make_discard_iterator(),
                            thrust::make_transform_output_iterator(sums.begin(), twice()));
  EXPECT_EQ(ends.first, thrust::make_discard_iterator(3));
  EXPECT_TRUE(holds(sums, {12, 6, 6}));
  device_vector<int> ranks(4);
  thrust::exclusive_scan_by_key(keys, keys + 4, thrust::make_constant_iterator(1), ranks.begin());
  EXPECT_TRUE(holds(ranks, {0, 1, 0, 0}));
}

TEST(ByKeyPredicate, SeesOnlyKeys) {
  device_vector<int> flag(1);
  const only_real_items<thrust::equal_to<int>> equal{{}, flag.data().get()};
  for (const std::size_t size : few_lengths()) {
    const device_vector<int> keys = real_items(size, 2);
    device_vector<int> first(size);
    device_vector<int> second(size);
    thrust::inclusive_scan_by_key(keys.begin(), keys.end(), keys.begin(), first.begin(), equal, thrust::maximum<int>());
    thrust::reduce_by_key(keys.begin(), keys.end(), keys.begin(), first.begin(), second.begin(), equal,
                          thrust::maximum<int>());
    thrust::reduce_by_key(exact_policy, keys.begin(), keys.end(), keys.begin(), first.begin(), second.begin(), equal,
                          only_real_items<thrust::maximum<int>>{{}, flag.data().get()});
  }
  EXPECT_EQ(flag[0], 0);
}

}  // namespace by_key_test

// lanes: device
#include <thrust/iterator/discard_iterator.h>
#include <thrust/merge.h>
#include <thrust/set_operations.h>

#include <iterator>
#include <numeric>

#include "testing/support/values.h"

namespace merge_test {

using namespace support;
using thrust::device_vector;

/// Sorted by tens, so that the last digit shows which of several equivalent items was kept.
template <class T>
std::vector<T> sorted_by_tens(std::size_t size, int largest, unsigned seed) {
  std::vector<T> values = random_values<T>(size, 0, largest, seed);
  std::stable_sort(values.begin(), values.end(), by_tens());
  return values;
}

#define EXPECT_AS_STD(algorithm, left, right)                                                                       \
  {                                                                                                                 \
    auto expected = left;                                                                                           \
    expected.clear();                                                                                               \
    std::algorithm(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected), by_tens());  \
    ASSERT_TRUE(holds(output, thrust::algorithm(a.begin(), a.end(), b.begin(), b.end(), output.begin(), by_tens()), \
                      expected));                                                                                   \
  }

template <class T>
class Merge : public testing::Test {};
TYPED_TEST_SUITE(Merge, SomeTypes, );

TYPED_TEST(Merge, IsStableWhateverTheSidesLengths) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>()) {
    for (const std::size_t left_size : {std::size_t{0}, size / 3, size}) {
      const auto left = sorted_by_tens<T>(left_size, 250, 1);
      const auto right = sorted_by_tens<T>(size - left_size, 250, 2);
      const device_vector<T> a = left;
      const device_vector<T> b = right;
      device_vector<T> output(size);
      EXPECT_AS_STD(merge, left, right);
    }
  }
}

namespace native = thrust::detail::native;
constexpr int set_tile = native::merge_shape<sizeof(int), native::tuning.set_bytes_per_thread>::items;

TEST(SetOperations, AgreeWithStdOnRunsOfAnyLength) {
  for (const std::size_t size : lengths_around({set_tile})) {
    for (const int largest : {9, 29, 3000, 10 * static_cast<int>(size)}) {
      const auto left = sorted_by_tens<int>(size * 2 / 5, largest, 1);
      const auto right = sorted_by_tens<int>(size - left.size(), largest, 2);
      const device_vector<int> a = left;
      const device_vector<int> b = right;
      device_vector<int> output(size);
      EXPECT_AS_STD(set_union, left, right);
      EXPECT_AS_STD(set_intersection, left, right);
      EXPECT_AS_STD(set_difference, left, right);
      EXPECT_AS_STD(set_symmetric_difference, left, right);
    }
  }
}

/// Checks which item each operation keeps. Under `less` on integers, the kernels take their splits on trust.
void expect_partners_as_std(const std::vector<int>& left, const std::vector<int>& right) {
  std::vector<int> keys = left;
  keys.insert(keys.end(), right.begin(), right.end());
  std::vector<int> rows(keys.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto middle = static_cast<std::ptrdiff_t>(left.size());
  const auto by_key = [&](int a, int b) { return keys[a] < keys[b]; };
  const device_vector<int> a = left;
  const device_vector<int> b = right;
  const thrust::counting_iterator<int> row(0);
  const auto nowhere = thrust::make_discard_iterator();
  device_vector<int> kept(keys.size());
  std::vector<int> expected;
  std::set_union(rows.begin(), rows.begin() + middle, rows.begin() + middle, rows.end(), std::back_inserter(expected),
                 by_key);
  auto ends =
      thrust::set_union_by_key(a.begin(), a.end(), b.begin(), b.end(), row, row + middle, nowhere, kept.begin());
  EXPECT_TRUE(holds(kept, ends.second, expected));
  expected.clear();
  std::set_difference(rows.begin(), rows.begin() + middle, rows.begin() + middle, rows.end(),
                      std::back_inserter(expected), by_key);
  ends =
      thrust::set_difference_by_key(a.begin(), a.end(), b.begin(), b.end(), row, row + middle, nowhere, kept.begin());
  EXPECT_TRUE(holds(kept, ends.second, expected));
}

TEST(SetOperations, KeepPartnersTogetherAtTheEdgesOfTiles) {
  // The longer length has so many tiles that a separate kernel finds their splits.
  const int many_tiles = RAMJET_ON_EMULATOR || runs_fast() ? native::tuning.short_merge_max_tiles / 2 + 3 : 3;
  for (const int size : {set_tile, many_tiles * set_tile + 5}) {
    for (const int run : {1, 2, 37, 3 * set_tile / 2}) {
      std::vector<int> keys(size);
      for (int i = 0; i < size; ++i) keys[i] = (i + run - 1) / run;
      SCOPED_TRACE(testing::Message() << size << " keys in runs of " << run);
      // One lone key at the front puts a pair of partners across every even position.
      expect_partners_as_std(keys, {keys.begin() + 1, keys.end()});
      expect_partners_as_std(sorted(random_values<int>(size / 2, 0, size / run)), keys);
    }
  }
}

TEST(SetOperations, OfUnsortedInputsStayWithinTheirLongestResults) {
  for (const std::size_t size : few_lengths()) {
    const device_vector<int> a = random_values<int>(size, 0, 5, 1);
    const device_vector<int> b = random_values<int>(size / 8, 0, 5, 2);
    device_vector<int> output(3 * size, -1);
    const auto expect_at_most = [&](std::size_t room, device_vector<int>::iterator end) {
      EXPECT_LE(static_cast<std::size_t>(end - output.begin()), room);
      EXPECT_TRUE(same_items(to_host(output.begin() + room, output.end()), std::vector<int>(3 * size - room, -1)));
    };
    expect_at_most(b.size(), thrust::set_intersection(a.begin(), a.end(), b.begin(), b.end(), output.begin()));
    expect_at_most(size, thrust::set_difference(a.begin(), a.end(), b.begin(), b.end(), output.begin()));
    expect_at_most(size + b.size(), thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), output.begin()));
  }
}

TEST(MergeByKey, CarriesEachValueWithItsKey) {
  for (const std::size_t size : few_lengths()) {
    const auto left = sorted_by_tens<int>(size, 900, 1);
    const auto right = sorted_by_tens<int>(size / 2, 900, 2);
    std::vector<int> expected;
    std::merge(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected), by_tens());
    const device_vector<int> a = left;
    const device_vector<int> b = right;
    device_vector<int> keys(expected.size());
    device_vector<int> values(expected.size());
    const auto ends = thrust::merge_by_key(a.begin(), a.end(), b.begin(), b.end(), a.begin(), b.begin(), keys.begin(),
                                           values.begin(), by_tens());
    ASSERT_TRUE(holds(keys, ends.first, expected));
    ASSERT_TRUE(holds(values, ends.second, expected));
  }
}

TEST(SetOperationsByKey, TakeValuesFromTheSideOfTheKey) {
  const device_vector<int> a{1, 2, 2, 4};
  const device_vector<int> b{2, 3, 4, 4};
  const device_vector<char> a_values{'a', 'b', 'c', 'd'};
  const device_vector<char> b_values{'W', 'X', 'Y', 'Z'};
  device_vector<int> keys(8);
  device_vector<char> values(8);

  auto ends = thrust::set_union_by_key(a.begin(), a.end(), b.begin(), b.end(), a_values.begin(), b_values.begin(),
                                       keys.begin(), values.begin());
  EXPECT_TRUE(holds(keys, ends.first, {1, 2, 2, 3, 4, 4}));
  EXPECT_TRUE(holds(values, ends.second, {'a', 'b', 'c', 'X', 'd', 'Z'}));
  ends = thrust::set_intersection_by_key(a.begin(), a.end(), b.begin(), b.end(), a_values.begin(), keys.begin(),
                                         values.begin());
  EXPECT_TRUE(holds(values, ends.second, {'b', 'd'}));
  ends = thrust::set_difference_by_key(a.begin(), a.end(), b.begin(), b.end(), a_values.begin(), b_values.begin(),
                                       keys.begin(), values.begin());
  EXPECT_TRUE(holds(values, ends.second, {'a', 'c'}));
  ends = thrust::set_symmetric_difference_by_key(a.begin(), a.end(), b.begin(), b.end(), a_values.begin(),
                                                 b_values.begin(), keys.begin(), values.begin());
  EXPECT_TRUE(holds(values, ends.second, {'a', 'c', 'X', 'Z'}));
}

TEST(MergeIterators, TakesSidesOfDifferentTypesAndProxies) {
  const device_vector<char> small{1, 3, 5};
  const device_vector<double> halves{0.5, 3.0, 3.5};
  device_vector<double> output(6);
  EXPECT_TRUE(holds(output, thrust::merge(small.begin(), small.end(), halves.begin(), halves.end(), output.begin()),
                    {0.5, 1, 3, 3, 3.5, 5}));
  const thrust::counting_iterator<int> numbers(0);
  EXPECT_EQ(thrust::set_intersection(numbers, numbers + 4, small.begin(), small.end(), thrust::make_discard_iterator()),
            thrust::make_discard_iterator(2));
}

TEST(MergeIterators, WritesThroughAZipOfLikeArrays) {
  const std::vector<int> numbers = sorted(random_values<int>(5003, 0, 900));
  std::vector<int> twice_over(2 * numbers.size());
  std::merge(numbers.begin(), numbers.end(), numbers.begin(), numbers.end(), twice_over.begin());
  const device_vector<int> items = numbers;
  device_vector<int> left(twice_over.size());
  device_vector<int> right(twice_over.size());
  const auto zip = thrust::make_zip_iterator(items.begin(), items.begin());
  thrust::merge(exact_policy, zip, zip + 5003, zip, zip + 5003, thrust::make_zip_iterator(left.begin(), right.begin()));
  EXPECT_TRUE(holds(left, twice_over));
  EXPECT_TRUE(holds(right, twice_over));
}

template <class T>
class AwkwardMerge : public testing::Test {};
TYPED_TEST_SUITE(AwkwardMerge, AwkwardTypes, );

TYPED_TEST(AwkwardMerge, KeepsValuesWhole) {
  using T = TypeParam;
  const std::vector<int> left = sorted(random_values<int>(900, 0, 2000));
  const std::vector<int> right = sorted(random_values<int>(700, 0, 2000));
  std::vector<int> expected;
  std::set_union(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected));
  const device_vector<T> a = made_from<T>(left);
  const device_vector<T> b = made_from<T>(right);
  device_vector<T> output(1600, T(0));
  EXPECT_TRUE(
      holds(output, thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), output.begin()), made_from<T>(expected)));
}

TEST(MergeOfHugeKeys, NeedsNoRoomForThemInSharedMemory) {
  using huge = record<17000>;
  const device_vector<huge> a = made_from<huge>({1, 3, 3, 8});
  const device_vector<huge> b = made_from<huge>({2, 3, 9});
  device_vector<huge> output(7, huge(0));
  EXPECT_TRUE(holds(output, thrust::merge(a.begin(), a.end(), b.begin(), b.end(), output.begin()),
                    made_from<huge>({1, 2, 3, 3, 3, 8, 9})));
  EXPECT_TRUE(holds(output, thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), output.begin()),
                    made_from<huge>({1, 2, 3, 3, 8, 9})));
}

TEST(MergeComparator, SeesOnlyItems) {
  device_vector<int> flag(1);
  const only_real_items<thrust::less<int>> less{{}, flag.data().get()};
  for (const std::size_t size : few_lengths()) {
    const device_vector<int> a = sorted(real_items(size, 50));
    const device_vector<int> b = sorted(real_items(size / 3, 70));
    device_vector<int> output(2 * size);
    thrust::merge(a.begin(), a.end(), b.begin(), b.end(), output.begin(), less);
    thrust::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), output.begin(), less);
  }
  EXPECT_EQ(flag[0], 0);
}

}  // namespace merge_test

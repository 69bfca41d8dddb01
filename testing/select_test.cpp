// lanes: device
#include <thrust/copy.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/unique.h>

#include <iterator>
#include <numeric>

#include "testing/support/values.h"

namespace select_test {

using namespace support;
using thrust::device_vector;

template <class T, class Predicate>
std::vector<T> those_with(std::vector<T> values, Predicate predicate) {
  values.erase(std::remove_if(values.begin(), values.end(), std::not_fn(predicate)), values.end());
  return values;
}

template <class T>
class Select : public testing::Test {};
TYPED_TEST_SUITE(Select, SomeTypes, );

TYPED_TEST(Select, CopiesRemovesAndPartitionsAsStdDoes) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>()) {
    std::vector<T> values = random_values<T>(size, 0, 120);
    const std::vector<T> odd = those_with(values, is_odd());
    device_vector<T> items = values;
    device_vector<T> output(size);
    ASSERT_TRUE(holds(output, thrust::copy_if(items.begin(), items.end(), output.begin(), is_odd()), odd));
    output = items;
    ASSERT_TRUE(holds(output, thrust::remove_if(output.begin(), output.end(), is_odd()),
                      those_with(values, std::not_fn(is_odd()))));
    ASSERT_TRUE(holds(items, thrust::stable_partition(items.begin(), items.end(), is_odd()), odd));
    std::stable_partition(values.begin(), values.end(), is_odd());
    ASSERT_TRUE(holds(items, values));
  }
}

TYPED_TEST(Select, UniqueAgreesWithStdInPlace) {
  using T = TypeParam;
  for (const std::size_t size : lengths<T>()) {
    // With few repeats, most items move a short way, across the edges of tiles.
    for (const int distinct : {2, 120}) {
      std::vector<T> values = random_values<T>(size, 1, distinct);
      device_vector<T> items = values;
      values.erase(std::unique(values.begin(), values.end()), values.end());
      EXPECT_EQ(thrust::unique_count(items.begin(), items.end()), static_cast<std::ptrdiff_t>(values.size()));
      ASSERT_TRUE(holds(items, thrust::unique(items.begin(), items.end()), values));
    }
  }
}

TEST(SelectExtremes, TakesAllOrNone) {
  const std::size_t size = *lengths<int>().rbegin();
  for (const int value : {2, 3}) {
    device_vector<int> items(size, value);
    const auto end = thrust::remove_if(items.begin(), items.end(), is_odd());
    EXPECT_EQ(end, value == 2 ? items.end() : items.begin());
  }
}

struct has_odd_number {
  template <class T>
  THRUST_HOST_DEVICE bool operator()(const T& item) const {
    return item.number() % 2 != 0;
  }
};

template <class T>
class AwkwardSelect : public testing::Test {};
TYPED_TEST_SUITE(AwkwardSelect, AwkwardAndAlignedTypes, );

TYPED_TEST(AwkwardSelect, KeepsValuesWhole) {
  std::vector<int> numbers = random_values<int>(3001, 0, 99);
  device_vector<TypeParam> items = made_from<TypeParam>(numbers);
  thrust::stable_partition(items.begin(), items.end(), has_odd_number());
  std::stable_partition(numbers.begin(), numbers.end(), is_odd());
  EXPECT_TRUE(holds(items, made_from<TypeParam>(numbers)));
}

TEST(UniqueByKey, MovesOverAlignedKeysAndTheirValuesInPlace) {
  // With few repeats, most items move a short way, across the edges of tiles.
  const std::vector<int> numbers = random_values<int>(*few_lengths().rbegin(), 1, 120);
  std::vector<int> indices(numbers.size());
  std::iota(indices.begin(), indices.end(), 0);
  const std::vector<int> heads = those_with(indices, [&](int i) { return i == 0 || numbers[i] != numbers[i - 1]; });
  std::vector<int> kept = numbers;
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());

  device_vector<aligned_number> keys = made_from<aligned_number>(numbers);
  device_vector<aligned_number> alone = keys;
  device_vector<int> values = indices;
  const auto ends = thrust::unique_by_key(keys.begin(), keys.end(), values.begin());
  EXPECT_TRUE(holds(keys, ends.first, made_from<aligned_number>(kept)));
  EXPECT_TRUE(holds(values, ends.second, heads));
  EXPECT_TRUE(holds(alone, thrust::unique(alone.begin(), alone.end()), made_from<aligned_number>(kept)));
}

TEST(SelectByStencil, FollowsTheStencil) {
  for (const std::size_t size : few_lengths()) {
    const std::vector<int> flags = random_values<int>(size, 0, 9);
    std::vector<int> indices(size);
    std::iota(indices.begin(), indices.end(), 0);
    const auto flagged = [&](int index) { return is_odd()(flags[static_cast<std::size_t>(index)]); };
    const std::vector<int> chosen = those_with(indices, flagged);
    const std::vector<int> others = those_with(indices, std::not_fn(flagged));
    const device_vector<int> stencil = flags;
    device_vector<int> items = indices;
    device_vector<int> first(size);
    device_vector<int> second(size);

    ASSERT_TRUE(
        holds(first, thrust::copy_if(items.begin(), items.end(), stencil.begin(), first.begin(), is_odd()), chosen));
    ASSERT_TRUE(holds(
        first, thrust::remove_copy_if(items.begin(), items.end(), stencil.begin(), first.begin(), is_odd()), others));
    const auto ends =
        thrust::partition_copy(items.begin(), items.end(), stencil.begin(), first.begin(), second.begin(), is_odd());
    ASSERT_TRUE(holds(first, ends.first, chosen));
    ASSERT_TRUE(holds(second, ends.second, others));
    first = items;
    ASSERT_TRUE(holds(first, thrust::remove_if(first.begin(), first.end(), stencil.begin(), is_odd()), others));
    first = items;
    ASSERT_TRUE(holds(first, thrust::stable_partition(first.begin(), first.end(), stencil.begin(), is_odd()), chosen));
    const auto middle = thrust::partition(items.begin(), items.end(), stencil.begin(), is_odd());
    ASSERT_TRUE(same_items(sorted(to_host(items.begin(), middle)), chosen));
    ASSERT_TRUE(same_items(sorted(to_host(middle, items.end())), others));
  }
}

TEST(Remove, DropsEqualItems) {
  device_vector<int> items{3, 1, 3, 2};
  device_vector<int> output(4);
  EXPECT_TRUE(holds(output, thrust::remove_copy(items.begin(), items.end(), output.begin(), 3), {1, 2}));
  EXPECT_TRUE(holds(output, thrust::remove_copy_if(items.begin(), items.end(), output.begin(), is_odd()), {2}));
  EXPECT_TRUE(holds(items, thrust::remove(items.begin(), items.end(), 3), {1, 2}));
}

TEST(Partition, PutsThePassingItemsFirst) {
  device_vector<int> items{2, 1, 4, 3, 5};
  device_vector<int> even(5);
  const auto ends =
      thrust::partition_copy(items.begin(), items.end(), thrust::make_discard_iterator(), even.begin(), is_odd());
  EXPECT_EQ(ends.first, thrust::make_discard_iterator(3));
  EXPECT_TRUE(holds(even, ends.second, {2, 4}));
  EXPECT_FALSE(thrust::is_partitioned(items.begin(), items.end(), is_odd()));
  EXPECT_EQ(thrust::partition(items.begin(), items.end(), is_odd()), items.begin() + 3);
  EXPECT_TRUE(thrust::is_partitioned(items.begin(), items.end(), is_odd()));
  EXPECT_EQ(thrust::partition_point(items.begin(), items.end(), is_odd()), items.begin() + 3);
  EXPECT_EQ(sorted(to_host(items)), (std::vector<int>{1, 2, 3, 4, 5}));
}

struct remainder_of_three {
  THRUST_HOST_DEVICE int operator()(int item) const { return item % 3; }
};

TEST(SelectPrimitive, GoesThreeWays) {
  for (const std::size_t size : few_lengths()) {
    const std::vector<int> values = random_values<int>(size, 0, 1000);
    const device_vector<int> items = values;
    std::vector<device_vector<int>> parts(3, device_vector<int>(size));
    thrust::device_system_tag policy;
    const auto [first, second, third] =
        thrust::detail::run_on(policy, thrust::detail::primitive::select(), items.begin(), items.end(),
                               thrust::detail::absent(), thrust::detail::returning<int>(policy, remainder_of_three()),
                               parts[0].begin(), parts[1].begin(), parts[2].begin());
    ASSERT_TRUE(holds(parts[0], first, those_with(values, [](int item) { return item % 3 == 0; })));
    ASSERT_TRUE(holds(parts[1], second, those_with(values, [](int item) { return item % 3 == 1; })));
    ASSERT_TRUE(holds(parts[2], third, those_with(values, [](int item) { return item % 3 == 2; })));
  }
}

TEST(Unique, KeepsTheFirstOfEachRunWithItsValue) {
  device_vector<int> keys{11, 12, 12, 21, 11};
  device_vector<char> values{'a', 'b', 'c', 'd', 'e'};
  device_vector<int> kept_keys(5);
  device_vector<char> kept_values(5);
  EXPECT_TRUE(holds(kept_keys, thrust::unique_copy(keys.begin(), keys.end(), kept_keys.begin()), {11, 12, 21, 11}));
  EXPECT_TRUE(
      holds(kept_keys, thrust::unique_copy(keys.begin(), keys.end(), kept_keys.begin(), same_tens()), {11, 21, 11}));
  EXPECT_EQ(thrust::unique_count(keys.begin(), keys.end(), same_tens()), 3);
  auto ends =
      thrust::unique_by_key_copy(keys.begin(), keys.end(), values.begin(), kept_keys.begin(), kept_values.begin());
  EXPECT_TRUE(holds(kept_keys, ends.first, {11, 12, 21, 11}));
  EXPECT_TRUE(holds(kept_values, ends.second, {'a', 'b', 'd', 'e'}));
  ends = thrust::unique_by_key(keys.begin(), keys.end(), values.begin());
  ends = thrust::unique_by_key(keys.begin(), ends.first, values.begin(), same_tens());
  EXPECT_TRUE(holds(keys, ends.first, {11, 21, 11}));
  EXPECT_TRUE(holds(values, ends.second, {'a', 'd', 'e'}));
}

TEST(SelectPredicate, SeesOnlyItems) {
  device_vector<int> flag(1);
  const only_real_items<is_odd> odd{{}, flag.data().get()};
  for (const std::size_t size : few_lengths()) {
    device_vector<int> items = real_items(size, 4);
    device_vector<int> output(size);
    thrust::copy_if(items.begin(), items.end(), output.begin(), odd);
    thrust::unique_copy(items.begin(), items.end(), output.begin(),
                        only_real_items<thrust::equal_to<int>>{{}, flag.data().get()});
    thrust::stable_partition(items.begin(), items.end(), odd);
  }
  EXPECT_EQ(flag[0], 0);
}

}  // namespace select_test

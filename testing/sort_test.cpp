// lanes: device
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>

#include "testing/support/values.h"

namespace sort_test {

using namespace support;
using thrust::device_vector;

/// Keys of all of T's range, negative ones too.
template <class T>
std::vector<T> random_keys(std::size_t size) {
  return random_values<T>(size, std::is_floating_point_v<T> ? -1000000 : -(1LL << 61),
                          std::is_floating_point_v<T> ? 1000000 : 1LL << 61);
}

/// Sorts are slow on the emulator, so these keep to the edges of the sorts' own tiles.
template <class T>
std::set<std::size_t> sort_lengths() {
  constexpr std::size_t radix_tile = thrust::detail::native::radix_shape<sizeof(T)>::items;
  constexpr std::size_t merge_tile = thrust::detail::native::merge_shape<sizeof(T)>::items;
  std::set<std::size_t> sizes{
      0, 1, 2, 33, 257, radix_tile, radix_tile + 1, merge_tile, merge_tile + 1, 3 * merge_tile - 1, 5 * merge_tile + 7};
  if (runs_fast()) sizes.insert(1200007);
  return sizes;
}

/// Where each key of the sorted range came from.
template <class T, class Less>
std::vector<int> stable_order(const std::vector<T>& keys, Less less) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return less(keys.begin()[a], keys.begin()[b]); });
  return order;
}

template <class T, class Less>
void expect_stable_sort_by_key(std::vector<T> keys, Less less) {
  device_vector<T> items = keys;
  device_vector<int> order(keys.size());
  thrust::sequence(order.begin(), order.end());
  thrust::stable_sort_by_key(items.begin(), items.end(), order.begin(), less);
  ASSERT_TRUE(holds(order, stable_order(keys, less)));
  std::stable_sort(keys.begin(), keys.end(), less);
  ASSERT_TRUE(holds(items, keys));
}

// rocPRIM's sorts take seconds a type to compile.
#if RAMJET_USE_ROCPRIM && !defined(RAMJET_TEST_ALL)
using KeyTypes = SomeTypes;
#else
using KeyTypes = MostTypes;
#endif

template <class T>
class RadixSort : public testing::Test {};
TYPED_TEST_SUITE(RadixSort, KeyTypes, );

TYPED_TEST(RadixSort, AgreesWithStd) {
  using T = TypeParam;
  for (const std::size_t size : sort_lengths<T>()) {
    const std::vector<T> keys = random_keys<T>(size);
    device_vector<T> items = keys;
    thrust::sort(items.begin(), items.end());
    ASSERT_TRUE(holds(items, sorted(keys)));
  }
}

TEST(RadixSortByKey, IsStableBothWays) {
  for (const std::size_t size : sort_lengths<float>()) {
    expect_stable_sort_by_key(random_values<float>(size, -300, 300), std::greater<float>());
    expect_stable_sort_by_key(random_values<signed char>(size, -128, 127), thrust::less<>());
  }
}

// rocPRIM changes its method twice as ranges grow.
TEST(RadixSortByKey, TakesTheTwoZerosAsEqualAndKeepsTheirSigns) {
  for (const std::size_t size : {4U, 200U, 5000U, runs_fast() ? 3000000U : 20000U}) {
    std::vector<float> keys;
    for (const int kind : random_values<int>(size, 0, 2))
      keys.push_back(kind == 0 ? 0.0F : (kind == 1 ? -0.0F : -1.0F));
    device_vector<float> items = keys;
    device_vector<int> order(size);
    thrust::sequence(order.begin(), order.end());
    thrust::stable_sort_by_key(items.begin(), items.end(), order.begin(), std::greater<float>());
    ASSERT_TRUE(holds(order, stable_order(keys, std::greater<float>())));
    std::stable_sort(keys.begin(), keys.end(), std::greater<float>());
    ASSERT_EQ(std::memcmp(to_host(items).data(), keys.data(), size * sizeof(float)), 0);
  }
}

TEST(SortAmongNaNs, LosesNothing) {
  std::vector<float> keys = random_values<float>(9000, 0, 300);
  for (std::size_t i = 0; i < keys.size(); i += 7) keys[i] = std::numeric_limits<float>::quiet_NaN();
  device_vector<float> items = keys;
  device_vector<int> order(keys.size());
  thrust::sequence(order.begin(), order.end());
  const std::vector<int> indices = to_host(order);
  thrust::sort_by_key(items.begin(), items.end(), order.begin(), std::greater<float>());
  EXPECT_TRUE(same_items(sorted(to_host(order)), indices));
}

template <class T>
class MergeSort : public testing::Test {};
TYPED_TEST_SUITE(MergeSort, SomeTypes, );

TYPED_TEST(MergeSort, IsStable) {
  using T = TypeParam;
  for (const std::size_t size : sort_lengths<T>()) {
    std::vector<T> keys = random_values<T>(size, 0, 250);
    device_vector<T> items = keys;
    thrust::stable_sort(items.begin(), items.end(), by_tens());
    std::stable_sort(keys.begin(), keys.end(), by_tens());
    ASSERT_TRUE(holds(items, keys));
  }
}

TEST(MergeSortByKey, IsStable) {
  for (const std::size_t size : sort_lengths<int>())
    expect_stable_sort_by_key(random_values<int>(size, 0, 500), by_tens());
}

// rocPRIM has other kernels for long ranges. On a GPU the tests above reach them. These use the same instantiations,
// so they cost no time to compile. Their keys are such that a survey sends them to rocPRIM.
#if RAMJET_USE_ROCPRIM && RAMJET_ON_EMULATOR

constexpr std::size_t long_for_radix_sort = (1 << 20) + 77;
constexpr std::size_t long_for_merge_sort = 200077;

#if ROCPRIM_VERSION <= 201009
template <class Key, class Value>
constexpr bool takes_the_long_radix_sort() {
  using config = rocprim::detail::default_radix_sort_config<ROCPRIM_TARGET_ARCH, Key, Value>;
  return long_for_radix_sort >
         config::sort_merge::block_size * config::sort_merge::items_per_thread * config::merge_size_limit_blocks;
}
static_assert(takes_the_long_radix_sort<long long, rocprim::empty_type>() && takes_the_long_radix_sort<float, int>());

template <class Key, class Value>
constexpr bool takes_the_long_merge_sort() {
  return long_for_merge_sort >
         rocprim::detail::default_merge_sort_config<ROCPRIM_TARGET_ARCH, Key, Value>::min_input_size_mergepath;
}
static_assert(takes_the_long_merge_sort<int, int>() && takes_the_long_merge_sort<long long, rocprim::empty_type>());
#endif

TEST(LongRadixSort, AgreesWithStd) {
  const std::vector<long long> keys = random_values<long long>(long_for_radix_sort, 0, 65535);
  device_vector<long long> items = keys;
  thrust::sort(items.begin(), items.end());
  EXPECT_TRUE(holds(items, sorted(keys)));
}

TEST(LongRadixSort, IsStableAndTakesTheTwoZerosAsEqual) {
  std::vector<float> keys = random_values<float>(long_for_radix_sort, -300, 300);
  for (std::size_t i = 0; i < keys.size(); i += 2) keys[i] = -keys[i] / 3;
  expect_stable_sort_by_key(keys, std::greater<float>());
}

TEST(LongMergeSort, IsStable) { expect_stable_sort_by_key(random_values<int>(long_for_merge_sort, 0, 500), by_tens()); }

// Items of 8 bytes lie behind a table of 4-byte splits, in which the longer range needs one entry more.
TEST(LongMergeSort, AlignsWideKeys) {
  for (const std::size_t size : {long_for_merge_sort, long_for_merge_sort + 1024}) {
    std::vector<long long> keys = random_values<long long>(size, 0, 250);
    device_vector<long long> items = keys;
    thrust::stable_sort(items.begin(), items.end(), by_tens());
    std::stable_sort(keys.begin(), keys.end(), by_tens());
    ASSERT_TRUE(holds(items, keys));
  }
}

#endif

template <class T>
class AwkwardSort : public testing::Test {};
TYPED_TEST_SUITE(AwkwardSort, AwkwardTypes, );

TYPED_TEST(AwkwardSort, KeepsKeysAndValuesWhole) {
  using T = TypeParam;
  const std::vector<int> numbers = random_values<int>(1700, 0, 5000);
  device_vector<T> items = made_from<T>(numbers);
  thrust::sort(items.begin(), items.end());
  EXPECT_TRUE(holds(items, made_from<T>(sorted(numbers))));

  items = made_from<T>(numbers);
  device_vector<int> keys = numbers;
  thrust::sort_by_key(keys.begin(), keys.end(), items.begin());
  EXPECT_TRUE(holds(items, made_from<T>(sorted(numbers))));
}

TYPED_TEST(AwkwardSort, MovesValuesWithinOneTile) {
  using T = TypeParam;
  const std::vector<int> numbers = random_values<int>(300, 0, 5000);
  device_vector<int> keys = numbers;
  device_vector<T> values = made_from<T>(numbers);
  thrust::sort_by_key(keys.begin(), keys.end(), values.begin());
  EXPECT_TRUE(holds(values, made_from<T>(sorted(numbers))));
}

TEST(SortIterators, SortsZipsAndReversedRanges) {
  device_vector<int> rows{2, 1, 2, 1};
  device_vector<int> columns{5, 7, 3, 6};
  const auto zip = thrust::make_zip_iterator(rows.begin(), columns.begin());
  thrust::stable_sort(zip, zip + 4);
  EXPECT_TRUE(holds(rows, {1, 1, 2, 2}));
  EXPECT_TRUE(holds(columns, {6, 7, 3, 5}));
  thrust::stable_sort_by_key(columns.rbegin(), columns.rend(), rows.rbegin(), by_tens());
  EXPECT_TRUE(holds(columns, {6, 7, 3, 5}));
  thrust::stable_sort_by_key(columns.rbegin(), columns.rend(), rows.rbegin());
  EXPECT_TRUE(holds(columns, {7, 6, 5, 3}));
  EXPECT_TRUE(holds(rows, {1, 1, 2, 2}));
}

TEST(SortComparator, SeesOnlyItems) {
  device_vector<int> flag(1);
  for (const std::size_t size : {3U, 700U, 2500U}) {
    device_vector<int> items = real_items(size, 50);
    thrust::sort(items.begin(), items.end(), only_real_items<thrust::less<int>>{{}, flag.data().get()});
  }
  EXPECT_EQ(flag[0], 0);
}

TEST(IsSorted, FindsTheFirstDescent) {
  const device_vector<int> items{1, 19, 19, 11, 25};
  EXPECT_EQ(thrust::is_sorted_until(items.begin(), items.end()), items.begin() + 3);
  EXPECT_FALSE(thrust::is_sorted(items.begin(), items.end()));
  EXPECT_TRUE(thrust::is_sorted(items.begin(), items.end(), by_tens()));
  EXPECT_TRUE(thrust::is_sorted(items.begin(), items.begin()));
  EXPECT_EQ(thrust::is_sorted_until(items.begin(), items.begin() + 1), items.begin() + 1);
}

}  // namespace sort_test

// lanes: hip
// Where the rocPRIM of ROCm 6 and 7 takes methods, tiles or types that the other tests do not reach.
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <cstring>
#include <numeric>

#include "testing/support/values.h"

#if RAMJET_ON_AMD
#include <hip/hip_bf16.h>
#endif

namespace adapters_test {

using namespace support;
using thrust::device_vector;

/// Sorts indices by these keys, and compares the bits of the keys too.
template <class Key, class Less>
void expect_stable_sort(const std::vector<Key>& keys, Less less) {
  std::vector<int> expected_order(keys.size());
  std::iota(expected_order.begin(), expected_order.end(), 0);
  device_vector<Key> items = keys;
  device_vector<int> order = expected_order;
  thrust::stable_sort_by_key(items.begin(), items.end(), order.begin(), less);

  std::stable_sort(expected_order.begin(), expected_order.end(), [&](int a, int b) { return less(keys[a], keys[b]); });
  std::vector<Key> expected = keys;
  std::stable_sort(expected.begin(), expected.end(), less);
  EXPECT_TRUE(holds(order, expected_order));
  EXPECT_EQ(std::memcmp(to_host(items).data(), expected.data(), keys.size() * sizeof(Key)), 0);
}

// Up to 2^20 items, the radix sort merges sorted tiles.
TEST(LongRadixSort, IsStableInPlaceAndTakesTheTwoZerosAsEqual) {
  std::vector<float> keys = random_values<float>((1 << 20) + 77, -40, 40);
  for (std::size_t i = 0; i < keys.size(); i += 3) keys[i] = -keys[i];
  expect_stable_sort(keys, thrust::greater<float>());
}

// Up to about 200,000 items, the merge sort does without merge paths.
TEST(LongMergeSort, IsStable) { expect_stable_sort(random_values<int>(300'007, 0, 5000), by_tens()); }

template <class T>
class ShortFloatSort : public testing::Test {};
#if RAMJET_ON_AMD
// 7.2's radix sort rejects these.
using ShortFloats = testing::Types<__hip_bfloat16, _Float16>;
#else
using ShortFloats = testing::Types<hip_bfloat16>;
#endif
TYPED_TEST_SUITE(ShortFloatSort, ShortFloats, );

TYPED_TEST(ShortFloatSort, AgreesWithStd) {
  std::vector<TypeParam> keys;
  for (const float key : random_values<float>(3000, -100, 100)) keys.push_back(static_cast<TypeParam>(key));
  expect_stable_sort(keys, thrust::less<TypeParam>());
}

// 7.2 would sum in the type of the operator's result, in which 200 + 200 is not 144.
TEST(NarrowScan, WrapsAtEveryStep) {
  const std::vector<unsigned char> values(5000, 200);
  std::vector<unsigned char> wrapped(values.size());
  std::partial_sum(values.begin(), values.end(), wrapped.begin());
  const device_vector<unsigned char> items = values;
  device_vector<int> sums(values.size());
  thrust::inclusive_scan(items.begin(), items.end(), sums.begin(), thrust::plus<>());
  EXPECT_TRUE(holds(sums, std::vector<int>(wrapped.begin(), wrapped.end())));
}

/// The largest value that rocPRIM is given. Its tiles of them must fit shared memory.
struct widest : record<64, 8> {
  THRUST_HOST_DEVICE widest(record<64, 8> value) : record(value) {}
  THRUST_HOST_DEVICE explicit widest(int number = 0) : record(number) {}
};
static_assert(thrust::detail::routing::rocprim_holds_v<widest>);

struct has_odd_number {
  THRUST_HOST_DEVICE bool operator()(const widest& item) const { return item.number() % 2 != 0; }
};

TEST(WidestValues, AreSummed) {
  const std::vector<int> numbers = random_values<int>(3001, 0, 100);
  std::vector<int> sums(numbers.size());
  std::partial_sum(numbers.begin(), numbers.end(), sums.begin());
  const device_vector<widest> items = made_from<widest>(numbers);
  const device_vector<widest> keys(items.size(), widest(5));
  device_vector<widest> results(items.size());
  device_vector<widest> unique_keys(items.size());

  EXPECT_EQ(thrust::reduce(items.begin(), items.end()).number(), sums.back());
  const auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), items.begin(), unique_keys.begin(), results.begin());
  EXPECT_TRUE(holds(results, ends.second, {widest(sums.back())}));
  thrust::inclusive_scan(items.begin(), items.end(), results.begin());
  EXPECT_TRUE(holds(results, made_from<widest>(sums)));
  results.assign(items.size(), widest());
  thrust::inclusive_scan_by_key(keys.begin(), keys.end(), items.begin(), results.begin());
  EXPECT_TRUE(holds(results, made_from<widest>(sums)));
}

TEST(WidestValues, ArePartitioned) {
  std::vector<widest> values = made_from<widest>(random_values<int>(3001, 0, 100));
  device_vector<widest> items = values;
  thrust::stable_partition(items.begin(), items.end(), has_odd_number());
  std::stable_partition(values.begin(), values.end(), has_odd_number());
  EXPECT_TRUE(holds(items, values));
}

TEST(WidestValues, AreSortedAndMerged) {
  std::vector<int> numbers = random_values<int>(3001, 0, 5000);
  device_vector<int> radix_keys = numbers;
  device_vector<widest> first = made_from<widest>(numbers);
  device_vector<widest> second = first;
  device_vector<widest> values = first;
  thrust::sort_by_key(radix_keys.begin(), radix_keys.end(), first.begin());
  thrust::sort_by_key(second.begin(), second.end(), values.begin());

  device_vector<widest> merged_keys(2 * numbers.size());
  device_vector<widest> merged_values(2 * numbers.size());
  thrust::merge_by_key(first.begin(), first.end(), second.begin(), second.end(), first.begin(), values.begin(),
                       merged_keys.begin(), merged_values.begin());
  const std::vector<int> once = numbers;
  numbers.insert(numbers.end(), once.begin(), once.end());
  EXPECT_TRUE(holds(merged_keys, made_from<widest>(sorted(numbers))));
  EXPECT_TRUE(holds(merged_values, made_from<widest>(sorted(numbers))));
}

}  // namespace adapters_test

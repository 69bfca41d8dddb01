// lanes: hip
// The GPU sorts choose their method by the keys. These tests give them keys of many shapes, at a length for each
// method.
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cstring>
#include <numeric>

#include "testing/support/key_distributions.h"
#include "testing/support/streams.h"
#include "testing/support/values.h"

namespace adaptive_sort_test {

using namespace support;
using thrust::device_vector;
using thrust::detail::native::number_tile_shape;
using thrust::detail::native::sort_tuning;

constexpr std::size_t just_surveyed = sort_tuning.max_short_sort_items + 77;
constexpr std::size_t sampled_first = sort_tuning.max_items_surveyed_at_once + 1001;

/// One tile, the short sort, a survey of all keys, and a sample with two levels of splits.
std::vector<std::size_t> method_lengths() {
  std::vector<std::size_t> sizes{number_tile_shape::items - 3, 3 * number_tile_shape::items + 1, just_surveyed};
  if (RAMJET_ON_EMULATOR || runs_fast()) sizes.push_back(sampled_first);
  return sizes;
}

std::size_t longest() { return method_lengths().back(); }

template <class T, class Less>
std::vector<int> stable_order(const std::vector<T>& keys, Less less) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return less(keys.begin()[a], keys.begin()[b]); });
  return order;
}

template <class T>
std::vector<T> in_order(const std::vector<T>& items, const std::vector<int>& order) {
  std::vector<T> ordered;
  ordered.reserve(order.size());
  for (const int index : order) ordered.push_back(items.begin()[index]);
  return ordered;
}

template <class T>
bool has_same_bytes(const device_vector<T>& actual, const std::vector<T>& expected) {
  return std::memcmp(to_host(actual).data(), expected.data(), expected.size() * sizeof(T)) == 0;
}

/// Sorts the keys alone, and again with their indices as values.
template <class T, class Less>
void expect_stable_sorts(const std::vector<T>& keys, Less less) {
  const std::vector<int> order = stable_order(keys, less);
  const std::vector<T> expected = in_order(keys, order);
  device_vector<T> items = keys;
  thrust::stable_sort(items.begin(), items.end(), less);
  EXPECT_TRUE(holds(items, expected));
  EXPECT_TRUE(has_same_bytes(items, expected));

  items = keys;
  device_vector<int> indices(keys.size());
  thrust::sequence(indices.begin(), indices.end());
  thrust::stable_sort_by_key(items.begin(), items.end(), indices.begin(), less);
  EXPECT_TRUE(holds(indices, order));
  EXPECT_TRUE(has_same_bytes(items, expected));
}

class AnyDistribution : public testing::TestWithParam<std::size_t> {
 protected:
  template <class T, class Less>
  static void expect_sorts(const std::vector<std::size_t>& sizes, Less less) {
    const key_distribution distribution = key_distributions()[GetParam()];
    for (const std::size_t size : sizes) {
      SCOPED_TRACE(testing::Message() << distribution.name << ", " << size << " keys");
      expect_stable_sorts(keys_of<T>(distribution, size), less);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Sort, AnyDistribution, testing::Range<std::size_t>(0, key_distributions().size()));

TEST_P(AnyDistribution, OfWideIntegers) { expect_sorts<long long>(method_lengths(), thrust::less<>()); }

TEST_P(AnyDistribution, OfDescendingFloats) { expect_sorts<float>({just_surveyed, longest()}, std::greater<float>()); }

TEST_P(AnyDistribution, ByAComparator) { expect_sorts<int>({longest()}, by_tens()); }

TEST(AdaptiveSort, CountsBytes) {
  expect_stable_sorts(random_values<signed char>(just_surveyed, -128, 127), thrust::less<>());
}

TEST(AdaptiveSort, KeepsTheSignsOfZerosInTheirOrder) {
  for (const std::size_t size : method_lengths()) {
    for (const long long widest : {0, 1, 1000000}) {
      std::vector<float> keys = random_values<float>(size, -widest, widest);
      for (std::size_t i = 0; i + 1 < size; i += 1 + i % 5) keys[i] = i % 3 == 0 ? -0.0F : 0.0F;
      expect_stable_sorts(keys, std::greater<float>());
      std::stable_sort(keys.begin(), keys.end());
      expect_stable_sorts(keys, std::greater<float>());
    }
  }
}

TEST(AdaptiveSort, TakesThreeLevelsOfSplits) {
  if (!RAMJET_ON_EMULATOR) GTEST_SKIP() << "on a GPU that takes 2^29 keys, which guarantees/size_test sorts";
  expect_stable_sorts(keys_of<long long>(key_distributions()[0], 110000), thrust::less<>());
}

TEST(AdaptiveSort, SeparatesPowersOfTwo) {
  std::vector<long long> keys = random_values<long long>(longest(), 0, 62);
  for (long long& key : keys) key = key < 20 ? key : 1LL << key;
  expect_stable_sorts(keys, thrust::less<>());
}

/// A core of close keys, within shells of others on both sides. Each shell is 128 times as far away as the last, so a
/// level of the emulator's splits removes about one.
std::vector<long long> core_in_shells() {
  std::vector<long long> keys = random_values<long long>(just_surveyed, 0, 3);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::size_t shell = scattered(i) % 13;
    if (shell < 9) keys[i] += (i % 2 == 0 ? 3 : -2) * (1LL << (60 - 7 * shell));
  }
  return keys;
}

TEST(AdaptiveSort, FinishesKeysThatOutlastTheLevels) { expect_stable_sorts(core_in_shells(), thrust::less<>()); }

TEST(AdaptiveSort, LeavesAllKeysAtHomeAfterTheLastLevel) {
  if (!RAMJET_ON_EMULATOR) GTEST_SKIP() << "a GPU's levels have enough buckets to separate these keys";
  namespace native = thrust::detail::native;
  device_vector<long long> items = core_in_shells();
  auto policy = thrust::hip::par;
  thrust::detail::gpu_call call(policy);
  const native::column_set columns = native::columns_of(items.data().get(), thrust::detail::absent());
  constexpr auto order = thrust::detail::radix_order_of<long long, thrust::less<>>();
  EXPECT_FALSE((native::distribute_numbers<std::uint64_t, false>(call, columns, items.size(), order)));
  call.finish();
  EXPECT_TRUE(same_items(sorted(to_host(items)), sorted(core_in_shells())));
}

template <class Wide>
void expect_sort_of_zipped_values() {
  for (const std::size_t size : method_lengths()) {
    for (const std::size_t shape : {0U, 3U, 7U}) {
      const std::vector<long long> keys = keys_of<long long>(key_distributions()[shape], size);
      const std::vector<int> order = stable_order(keys, std::less<>());
      const std::vector<int> numbers = random_values<int>(size, 0, 1 << 30);
      // The ranges start at their second items, so that no array is aligned beyond its type.
      const auto check = [&](const auto& actual, const auto& given) {
        EXPECT_TRUE(same_items(to_host(actual.begin() + 1, actual.end()), in_order(given, order)));
      };
      const auto after_one = [](auto given) {
        given.insert(given.begin(), given.front());
        return device_vector<typename decltype(given)::value_type>(given);
      };
      const std::vector<char> bytes(numbers.begin(), numbers.end());
      const std::vector<short> halves(numbers.begin(), numbers.end());
      const std::vector<record<12>> narrow = made_from<record<12>>(numbers);
      const std::vector<Wide> wide = made_from<Wide>(numbers);
      auto items = after_one(keys);
      auto a = after_one(bytes);
      auto b = after_one(halves);
      auto c = after_one(narrow);
      auto d = after_one(wide);
      thrust::sort_by_key(items.begin() + 1, items.end(),
                          thrust::make_zip_iterator(a.begin(), items.begin(), b.begin(), c.begin(), d.begin()) + 1);
      check(items, keys);
      check(a, bytes);
      check(b, halves);
      check(c, narrow);
      check(d, wide);
    }
  }
}

TEST(AdaptiveSort, MovesEachMemberOfZippedValues) { expect_sort_of_zipped_values<record<16>>(); }

TEST(AdaptiveSort, GathersEachMemberOfWideZippedValues) { expect_sort_of_zipped_values<record<32>>(); }

template <class T>
void expect_sort_of_records() {
  for (const std::size_t size : {std::size_t{300}, just_surveyed, longest()}) {
    const std::vector<int> numbers = random_values<int>(size, 0, static_cast<long long>(size));
    device_vector<T> items = made_from<T>(numbers);
    device_vector<int> indices(size);
    thrust::sequence(indices.begin(), indices.end());
    thrust::stable_sort_by_key(items.begin(), items.end(), indices.begin());
    EXPECT_TRUE(holds(items, made_from<T>(sorted(numbers))));
    EXPECT_TRUE(holds(indices, stable_order(numbers, std::less<>())));
  }
}

TEST(AdaptiveSort, SortsRecordsDirectlyOrByTheirIndices) {
  expect_sort_of_records<record<32>>();
  expect_sort_of_records<record<68>>();
}

/// It is no order at all. Unless both operands are negative, its answer depends on their hash. It has no state, which
/// would keep a sort of narrow keys from being a sample sort.
struct coin_toss {
  __host__ __device__ bool operator()(int left, int right) const {
    return (left < 0 && right < 0) ||
           ((static_cast<unsigned>(left) * 2654435761U + static_cast<unsigned>(right)) >> 13) % 2 == 0;
  }
};

// No level separates the negative keys, so the merge sort finishes them.
TEST(AdaptiveSort, LosesNothingUnderAnInconsistentComparator) {
  for (const long long least : {0, -(1 << 30) - 1}) {
    const std::vector<int> keys = random_values<int>(longest(), least, least + (1 << 30));
    device_vector<int> items = keys;
    thrust::sort(items.begin(), items.end(), coin_toss());
    EXPECT_TRUE(same_items(sorted(to_host(items)), sorted(keys)));
  }
}

template <class First, class Second, class Less>
void expect_sort_of_zip(const std::vector<First>& firsts, const std::vector<Second>& seconds, Less less) {
  std::vector<thrust::tuple<First, Second>> keys;
  for (std::size_t i = 0; i < firsts.size(); ++i) keys.emplace_back(firsts[i], seconds[i]);
  const std::vector<int> order = stable_order(keys, less);
  device_vector<First> left = firsts;
  device_vector<Second> right = seconds;
  device_vector<int> indices(keys.size());
  thrust::sequence(indices.begin(), indices.end());
  const auto zip = thrust::make_zip_iterator(left.begin(), right.begin());
  thrust::stable_sort_by_key(zip, zip + static_cast<std::ptrdiff_t>(keys.size()), indices.begin(), less);
  EXPECT_TRUE(holds(indices, order));
  EXPECT_TRUE(has_same_bytes(left, in_order(firsts, order)));
  EXPECT_TRUE(has_same_bytes(right, in_order(seconds, order)));
}

TEST(SortOfTuples, PacksIntegersThatAlwaysFit) {
  for (const std::size_t size : method_lengths()) {
    expect_sort_of_zip(random_values<short>(size, -30, 30), random_values<int>(size, -(1LL << 31), (1LL << 31) - 1, 2),
                       thrust::greater<>());
    expect_sort_of_zip(std::vector<short>(size, -7), random_values<int>(size, -9, 9), thrust::greater<>());
  }
}

TEST(SortOfTuples, PacksWiderMembersIfTheirRangesFit) {
  std::vector<long long> rows = random_values<long long>(longest(), -20, 20);
  std::vector<float> costs = random_values<float>(longest(), -300, 300, 2);
  expect_sort_of_zip(rows, costs, thrust::less<>());
  rows.back() = 1LL << 40;
  expect_sort_of_zip(rows, costs, thrust::less<>());
  rows.back() = 0;
  for (float& cost : costs) cost = -cost;  // A word could not tell -0.0 from 0.0.
  costs.front() = 0;
  expect_sort_of_zip(rows, costs, thrust::less<>());
}

class AdaptiveSortInAGraph : public on_a_stream {};

TEST_F(AdaptiveSortInAGraph, IsRightForOtherKeysThanItWasCapturedOn) {
  for (const std::size_t size : {std::size_t{3} * number_tile_shape::items, just_surveyed}) {
    device_vector<long long> items(size);
    thrust::sequence(items.begin(), items.end());
    hipGraph_t graph = nullptr;
    hipGraphExec_t ready = nullptr;
    ASSERT_EQ(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal), hipSuccess);
    thrust::sort(policy, items.begin(), items.end());
    ASSERT_EQ(hipStreamEndCapture(stream, &graph), hipSuccess);
    ASSERT_EQ(hipGraphInstantiate(&ready, graph, nullptr, nullptr, 0), hipSuccess);
    const std::vector<long long> keys = keys_of<long long>(key_distributions()[0], size);
    thrust::copy(keys.begin(), keys.end(), items.begin());
    EXPECT_EQ(hipGraphLaunch(ready, stream), hipSuccess);
    wait();
    EXPECT_TRUE(holds(items, sorted(keys)));
    EXPECT_EQ(hipGraphExecDestroy(ready), hipSuccess);
    EXPECT_EQ(hipGraphDestroy(graph), hipSuccess);
  }
}

/// Lends temporary storage, and records the most that was out at once.
struct measuring_allocator {
  using value_type = char;
  std::size_t bytes = 0;
  std::size_t most = 0;

  char* allocate(std::size_t size) {
    most = std::max(most, bytes += size);
    return thrust::device_malloc<char>(size).get();
  }

  void deallocate(char* memory, std::size_t size) {
    bytes -= size;
    thrust::device_free(thrust::device_pointer_cast(memory));
  }
};

TEST(AdaptiveSort, NeedsOneCopyAndFifteenPercent) {
  if (!runs_fast()) GTEST_SKIP() << "the bound is for a GPU's tiles";
  for (const key_distribution& distribution : key_distributions()) {
    device_vector<float> items = keys_of<float>(distribution, longest());
    measuring_allocator allocator;
    thrust::sort(thrust::hip::par(allocator), items.begin(), items.end(), std::greater<float>());
    EXPECT_LE(allocator.most, longest() * sizeof(float) * 115 / 100) << distribution.name;
  }
}

}  // namespace adaptive_sort_test

// lanes: device
#include <thrust/execution_policy.h>
#include <thrust/selection.h>

#include <cmath>
#include <limits>
#include <numeric>
#include <string>

#include "testing/support/values.h"

namespace selection_test {

using namespace support;
using thrust::device_vector;

/// Long enough to be sampled.
int long_size() { return RAMJET_ON_AMD || RAMJET_ON_NVIDIA ? 400009 : 6007; }

/// Items whose sampled places all hold `planted`.
std::vector<int> misleading(int size, int planted) {
  std::vector<int> items = random_values<int>(static_cast<std::size_t>(size), 0, 1 << 20);
  const thrust::detail::sampling plan(items.size());
  for (std::size_t i = 0; i < plan.count; ++i) items.begin()[plan.places()(i)] = planted + static_cast<int>(i);
  return items;
}

std::vector<std::pair<std::string, std::vector<int>>> inputs() {
  const auto size = static_cast<std::size_t>(long_size());
  const std::vector<int> random = random_values<int>(size, -(1 << 30), 1 << 30);
  return {{"empty", {}},
          {"one", {7}},
          {"short", random_values<int>(100, 0, 50)},
          {"random", random},
          {"rising", sorted(random)},
          {"all equal", std::vector<int>(size, 3)},
          {"few values", random_values<int>(size, 0, 40)},
          {"samples too high", misleading(long_size(), 1 << 21)},
          {"samples too low", misleading(long_size(), -(1 << 21))}};
}

std::set<int> ranks_in(const std::vector<int>& items) {
  const auto size = static_cast<int>(items.size());
  return {0, std::min(size, 1), size / 20, size / 2, size - size / 100, size};
}

template <class T>
std::vector<T> front(const std::vector<T>& items, int count) {
  return {items.begin(), items.begin() + count};
}

TEST(TopK, AgreesWithASort) {
  for (const auto& [name, items] : inputs()) {
    const device_vector<int> input = items;
    std::vector<int> falling = items;
    std::sort(falling.begin(), falling.end(), std::greater<>());
    device_vector<int> result(items.size());
    for (const int k : ranks_in(items)) {
      EXPECT_TRUE(holds(result, thrust::top_k(input.begin(), input.end(), k, result.begin()), front(falling, k)))
          << name << ", " << k;
    }
  }
}

TEST(TopK, PrefersTheEarlierOfEquivalentKeys) {
  for (const auto& input : inputs()) {
    const std::vector<int>& items = input.second;
    std::vector<int> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return by_tens()(items.begin()[b], items.begin()[a]); });
    const device_vector<int> keys = items;
    const auto k = static_cast<int>(items.size() / 20);
    device_vector<int> best(items.size());
    device_vector<int> places(items.size());
    const auto ends = thrust::top_k_by_key(thrust::device, keys.begin(), keys.end(), thrust::counting_iterator<int>(0),
                                           k, best.begin(), places.begin(), by_tens());
    std::vector<int> expected = front(order, k);
    EXPECT_TRUE(holds(places, ends.second, expected)) << input.first;
    for (int& place : expected) place = items.begin()[place];
    EXPECT_TRUE(holds(best, ends.first, expected)) << input.first;
  }
}

TEST(TopK, GivesAllItemsForALargeKAndTheSmallestUnderGreater) {
  device_vector<int> items{2, 9, 4};
  EXPECT_TRUE(holds(items, thrust::top_k(items.begin(), items.end(), ~0ULL, items.begin()), {9, 4, 2}));
  EXPECT_TRUE(holds(items, thrust::top_k(items.begin(), items.end(), 2, items.begin(), thrust::greater<>()), {2, 4}));
}

TEST(Selection, RefusesANegativeKAndAPositionOutsideTheRange) {
  device_vector<int> items{3, 2, 1};
  EXPECT_THAT([&] { thrust::top_k(items.begin(), items.end(), -1, items.begin()); },
              testing::ThrowsMessage<std::invalid_argument>("thrust::top_k: k is negative"));
  EXPECT_THROW(thrust::nth_element(items.begin(), items.end(), items.end() - 1), std::invalid_argument);
  EXPECT_THROW(thrust::partial_sort(items.begin() + 1, items.begin(), items.end()), std::invalid_argument);
  EXPECT_TRUE(holds(items, {3, 2, 1}));
}

TEST(NthElement, PartitionsAroundTheItemOfThatRank) {
  for (const auto& [name, items] : inputs()) {
    const std::vector<int> expected = sorted(items);
    for (const int rank : ranks_in(items)) {
      device_vector<int> work = items;
      thrust::nth_element(work.begin(), work.begin() + rank, work.end());
      std::vector<int> result = to_host(work);
      std::sort(result.begin(), result.begin() + rank);
      if (result.begin() + rank != result.end()) std::sort(result.begin() + rank + 1, result.end());
      EXPECT_TRUE(same_items(result, expected)) << name << ", " << rank;
    }
  }
}

TEST(PartialSort, SortsTheFrontAndKeepsTheRest) {
  const std::vector<int> items = random_values<int>(static_cast<std::size_t>(long_size()), 0, 1 << 20);
  std::vector<int> expected = items;
  std::sort(expected.begin(), expected.end(), std::greater<>());
  for (const int count : ranks_in(items)) {
    device_vector<int> work = items;
    thrust::partial_sort(thrust::device, work.begin(), work.begin() + count, work.end(), thrust::greater<int>());
    std::vector<int> result = to_host(work);
    std::sort(result.begin() + count, result.end(), std::greater<>());
    EXPECT_TRUE(same_items(result, expected)) << count;
  }
}

TEST(Selection, TakesNaNsAsTheLargest) {
  auto items = random_values<float>(static_cast<std::size_t>(long_size()), 0, 1 << 20);
  for (std::size_t i = 0; i < 10; ++i) items[i * 500] = -1;
  const std::vector<float> numbers = sorted(items);
  std::replace(items.begin(), items.end(), -1.0F, std::numeric_limits<float>::quiet_NaN());
  device_vector<float> work = items;
  device_vector<float> best(11);
  thrust::top_k(work.begin(), work.end(), 11, best.begin());
  EXPECT_TRUE(std::isnan(float{best[9]}));
  EXPECT_EQ(best[10], numbers.back());
  thrust::nth_element(work.begin(), work.begin() + 3000, work.end());
  EXPECT_EQ(work[3000], numbers[3010]);
}

TEST(Selection, TakesItemsWithNoDefaultConstructor) {
  using T = record<12>;
  const auto items = made_from<T>(random_values<int>(static_cast<std::size_t>(long_size()), 0, 1 << 20));
  const std::vector<T> expected = sorted(items);
  device_vector<T> work = items;
  device_vector<T> best(2, T(0));
  thrust::top_k(work.begin(), work.end(), 2, best.begin());
  EXPECT_TRUE(holds(best, {expected.end()[-1], expected.end()[-2]}));
  thrust::nth_element(work.begin(), work.begin() + 77, work.end());
  EXPECT_TRUE(T(work[77]) == expected[77]);
}

TEST(Selection, ComparesFarLessOftenThanASort) {
  std::vector<std::string> words;
  for (const int number : random_values<int>(200000, 0, 1 << 30)) words.push_back(std::to_string(number));
  std::size_t comparisons = 0;
  const auto counted = [&](const std::string& left, const std::string& right) { return ++comparisons, left < right; };
  std::vector<std::string> best;
  best.resize(100);
  thrust::top_k(thrust::seq, words.begin(), words.end(), 100, best.begin(), counted);
  EXPECT_LT(std::exchange(comparisons, 0), 2 * words.size());
  thrust::nth_element(thrust::seq, words.begin(), words.begin() + 100000, words.end(), counted);
  EXPECT_LT(comparisons, 4 * words.size());
  const std::string median = words[100000];
  words = sorted(words);
  EXPECT_EQ(median, words[100000]);
  EXPECT_TRUE(std::equal(best.begin(), best.end(), words.rbegin()));
}

}  // namespace selection_test

// lanes: host
#include <thrust/iterator/shuffle_iterator.h>
#include <thrust/random.h>
#include <thrust/shuffle.h>
#include <thrust/system/cpp/execution_policy.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace shuffle_test {

using ints = std::vector<int>;

ints in_order(int size) {
  ints items(size);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

ints shuffled(int size, unsigned seed) {
  ints items = in_order(size);
  thrust::shuffle(items.begin(), items.end(), thrust::default_random_engine(seed));
  return items;
}

/// Expects `outcome(1)` to `outcome(trials)` to be spread evenly over `outcome_count` values, by the chi-squared test.
template <class Outcome>
void expect_uniform(int outcome_count, unsigned trials, Outcome outcome) {
  std::map<decltype(outcome(1U)), int> counts;
  for (unsigned trial = 1; trial <= trials; ++trial) ++counts[outcome(trial)];
  ASSERT_EQ(static_cast<int>(counts.size()), outcome_count);
  const double expected = static_cast<double>(trials) / outcome_count;
  double chi_squared = 0;
  for (const auto& entry : counts) chi_squared += (entry.second - expected) * (entry.second - expected) / expected;
  const int freedom = outcome_count - 1;
  EXPECT_LT(chi_squared, freedom + 5 * std::sqrt(2.0 * freedom));
}

TEST(Shuffle, KeepsEveryItemAtEveryLength) {
  for (const int size : {0, 1, 2, 15, 255, 256, 257, 511, 512, 513, 1000, 4097}) {
    ints items = shuffled(size, 7);
    EXPECT_TRUE(size < 15 || items != in_order(size));
    std::sort(items.begin(), items.end());
    EXPECT_EQ(items, in_order(size));
  }
}

TEST(Shuffle, AllOrdersOfATinyRangeAreEquallyLikely) {
  expect_uniform(2, 1000, [](unsigned seed) { return shuffled(2, seed); });
  expect_uniform(6, 2000, [](unsigned seed) { return shuffled(3, seed); });
  expect_uniform(24, 2000, [](unsigned seed) { return shuffled(4, seed); });
  expect_uniform(120, 3000, [](unsigned seed) { return shuffled(5, seed); });
}

TEST(Shuffle, OddOrdersAreAsLikelyAsEvenOnes) {
  expect_uniform(2, 400, [](unsigned seed) {
    ints items = shuffled(256, seed);
    int swaps = 0;
    for (int place = 0; place < 256; ++place) {
      for (; items[place] != place; ++swaps) std::swap(items[place], items[items[place]]);
    }
    return swaps % 2;
  });
}

TEST(Shuffle, AdvancesTheEngineAndTakesAStandardOne) {
  std::mt19937 engine(1);
  ints first = in_order(50);
  ints second = first;
  thrust::shuffle(first.begin(), first.end(), engine);
  thrust::shuffle(second.begin(), second.end(), engine);
  EXPECT_NE(first, second);
}

TEST(Shuffle, KeepsItemsThatOwnMemory) {
  std::vector<std::string> words(40);
  for (int length = 0; length < 40; ++length) words[length].assign(length, 'x');
  thrust::shuffle(words.begin(), words.end(), thrust::default_random_engine(7));
  const ints order = shuffled(40, 7);
  for (int place = 0; place < 40; ++place) EXPECT_EQ(words[place], std::string(order[place], 'x'));
}

TEST(Shuffle, RefusesAReversedRange) {
  ints items = in_order(9);
  thrust::default_random_engine engine;
  EXPECT_THROW(thrust::shuffle(items.end(), items.begin(), engine), std::invalid_argument);
  EXPECT_THROW(thrust::shuffle_copy(items.end(), items.begin(), items.begin(), engine), std::invalid_argument);
  EXPECT_EQ(items, in_order(9));
  EXPECT_EQ(engine, thrust::default_random_engine());
}

TEST(ShuffleCopy, GivesTheOrderOfShuffleAndOfTheIterator) {
  const ints items = in_order(300);
  ints copied(300);
  thrust::shuffle_copy(items.begin(), items.end(), copied.begin(), thrust::default_random_engine(7));
  EXPECT_EQ(copied, shuffled(300, 7));
  const auto order = thrust::make_shuffle_iterator(300, thrust::default_random_engine(7));
  EXPECT_EQ(copied, ints(order, order + 300));
}

struct own_policy : thrust::system::cpp::execution_policy<own_policy> {
  int copies = 0;
};

template <class Input, class Output, class Engine>
void shuffle_copy(own_policy& policy, Input first, Input last, Output result, Engine& engine) {
  ++policy.copies;
  thrust::shuffle_copy(thrust::cpp::par, first, last, result, engine);
}

TEST(Shuffle, ReachesTheShuffleCopyOfAUsersPolicy) {
  own_policy policy;
  ints items = in_order(20);
  thrust::shuffle(policy, items.begin(), items.end(), thrust::default_random_engine(7));
  EXPECT_EQ(policy.copies, 1);
  EXPECT_EQ(items, shuffled(20, 7));
}

TEST(ShuffleIterator, AnItemIsEquallyLikelyInEveryPlace) {
  expect_uniform(300, 10000,
                 [](unsigned seed) { return *thrust::make_shuffle_iterator(300, thrust::minstd_rand(seed)); });
}

TEST(ShuffleIterator, NeighboursAreUnrelated) {
  for (const int gap : {1, 16}) {
    expect_uniform(255, 10000, [gap](unsigned seed) {
      const auto order = thrust::make_shuffle_iterator(256, thrust::minstd_rand(seed));
      return (order[gap] - order[0]) & 255;
    });
  }
}

TEST(ShuffleIterator, SpreadsOverTheWidestRange) {
  const thrust::shuffle_iterator<std::uint64_t> order(UINT64_MAX, thrust::minstd_rand());
  expect_uniform(256, 10000, [&](unsigned place) { return std::make_pair(order[place] >> 60, order[place] % 16); });
}

TEST(ShuffleIterator, MovesBothWaysWithANarrowUnsignedIndex) {
  const thrust::shuffle_iterator<std::uint8_t> first(255, thrust::minstd_rand());
  thrust::shuffle_iterator<std::uint8_t> last;
  last = first + 255;
  EXPECT_EQ(first - last, -255);
  EXPECT_EQ(*(last - 5), first[250]);
  EXPECT_EQ(std::accumulate(first, last, 0), 254 * 255 / 2);
  const auto wider = thrust::make_shuffle_iterator(9U, thrust::minstd_rand());
  EXPECT_EQ(wider - (wider + 9), -9);
}

TEST(ShuffleIterator, TakesABijectionOfTheUsers) {
  const auto mirror = [](int index) { return 2 - index; };
  const thrust::shuffle_iterator<int, decltype(mirror)> order(mirror);
  EXPECT_EQ(ints(order, order + 3), (ints{2, 1, 0}));
}

TEST(ShuffleIterator, RefusesANegativeSize) {
  EXPECT_THROW(thrust::make_shuffle_iterator(-1, thrust::minstd_rand()), std::invalid_argument);
}

}  // namespace shuffle_test

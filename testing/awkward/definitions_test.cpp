// lanes: device
// What a user has written for a type is what runs: its swap, its specialised functors, and its claim not to commute.
#include <thrust/equal.h>
#include <thrust/reduce.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/swap.h>

#include <array>
#include <functional>
#include <optional>
#include <variant>

#include "testing/awkward/trials.h"
#include "testing/support/values.h"

namespace definitions_test {

/// A swap exchanges the guests, and leaves each room its number.
struct room {
  int number;
  int guest;

  THRUST_HOST_DEVICE bool operator==(const room& other) const { return number == other.number && guest == other.guest; }
};

THRUST_HOST_DEVICE void swap(room& left, room& right) { thrust::swap(left.guest, right.guest); }

/// thrust::plus takes the larger height, and thrust::equal_to ignores the sign.
struct height {
  int value;

  THRUST_HOST_DEVICE height operator+(const height& other) const { return {value + other.value}; }
  THRUST_HOST_DEVICE bool operator==(const height& other) const { return value == other.value; }
};

enum class suit { clubs, hearts };
using card = thrust::pair<suit, int>;

}  // namespace definitions_test

// Both types have the operators that these replace, and the typedef of the standard functors.
template <>
struct std::less<definitions_test::card> {
  using card = definitions_test::card;
  using result_type = bool;
  THRUST_HOST_DEVICE bool operator()(const card& a, const card& b) const { return a.second < b.second; }
};

template <>
struct std::equal_to<definitions_test::height> {
  using height = definitions_test::height;
  using result_type = bool;
  THRUST_HOST_DEVICE bool operator()(height a, height b) const { return a.value % 10 == b.value % 10; }
};

template <>
struct thrust::plus<definitions_test::height> {
  using height = definitions_test::height;
  THRUST_HOST_DEVICE height operator()(height a, height b) const { return a.value < b.value ? b : a; }
};

template <>
struct thrust::equal_to<definitions_test::height> {
  using height = definitions_test::height;
  THRUST_HOST_DEVICE bool operator()(height a, height b) const { return a.value == b.value || a.value == -b.value; }
};

namespace definitions_test {

using support::holds;
using thrust::device_vector;

TEST(ATypesOwnSwap, RunsWhereverItemsAreSwapped) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const auto& guests = trial.numbers;
    const auto rooms = trial.table<room>([&](auto i) { return room{static_cast<int>(i), guests[i]}; });
    const auto reversed = trial.table<room>([&](auto i) { return room{static_cast<int>(i), guests.rbegin()[i]}; });
    device_vector<room> items(rooms);
    thrust::reverse(items.begin(), items.end());
    EXPECT_TRUE(holds(items, reversed));

    device_vector<int> numbers(guests);
    const auto rows = thrust::make_zip_iterator(numbers.begin(), items.begin());
    thrust::reverse(rows, rows + trial.length());
    EXPECT_TRUE(holds(items, rooms));
  }
}

TEST(ATypesOwnSwap, RunsThroughReferencesPairsAndArrays) {
  device_vector<room> items(std::vector<room>{{1, 10}, {2, 20}});
  thrust::swap(items[0], items[1]);
  EXPECT_TRUE(holds(items, {{1, 20}, {2, 10}}));

  using suite = thrust::pair<std::array<room, 1>, std::array<int, 2>>;
  device_vector<suite> suites(std::vector<suite>{{{{{1, 10}}}, {{3, 4}}}, {{{{2, 20}}}, {{5, 6}}}});
  thrust::swap_ranges(suites.begin(), suites.begin() + 1, suites.begin() + 1);
  const suite front = suites[0];
  EXPECT_EQ(front.first[0], (room{1, 20}));
  EXPECT_EQ(front.second, (std::array<int, 2>{5, 6}));
}

// Without --expt-relaxed-constexpr, nvcc refuses these swaps.
#if !RAMJET_ON_NVIDIA || defined(__CUDACC_RELAXED_CONSTEXPR__)

TEST(ATypesOwnSwap, RunsThroughOptionalsAndVariants) {
  using maybe = std::optional<room>;
  device_vector<maybe> maybes(std::vector<maybe>{room{1, 10}, std::nullopt, room{3, 30}, room{4, 40}});
  thrust::reverse(maybes.begin(), maybes.end());
  EXPECT_TRUE(support::to_host(maybes) == (std::vector<maybe>{room{1, 40}, room{3, 30}, std::nullopt, room{4, 10}}));

  using either = std::variant<int, room>;
  device_vector<either> eithers(std::vector<either>{room{1, 10}, 2, room{3, 30}, room{4, 40}});
  thrust::reverse(eithers.begin(), eithers.end());
  EXPECT_TRUE(support::to_host(eithers) == (std::vector<either>{room{1, 40}, room{3, 30}, 2, room{4, 10}}));
}

#endif

TEST(ASpecialisedFunctor, IsTheDefaultForItsType) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const auto& numbers = trial.numbers;
    const device_vector<height> items(trial.table<height>([&](auto i) { return height{numbers[i]}; }));
    int highest = 0;
    const auto peaks = trial.table<height>([&](auto i) { return height{highest = std::max(highest, numbers[i])}; });
    device_vector<height> out(trial.size());
    thrust::inclusive_scan(items.begin(), items.end(), out.begin());
    EXPECT_TRUE(holds(out, peaks));

    const device_vector<height> keys(trial.table<height>([](auto i) { return height{i % 2 == 0 ? 1 : -1}; }));
    device_vector<height> sums(trial.size());
    const auto ends = thrust::reduce_by_key(keys.begin(), keys.end(), items.begin(), out.begin(), sums.begin());
    EXPECT_TRUE(holds(sums, ends.second, {{highest}}));

    thrust::transform(items.begin(), items.end(), items.begin(), out.begin(), std::plus<height>());
    EXPECT_TRUE(holds(out, trial.table<height>([&](auto i) { return height{2 * numbers[i]}; })));
  }
}

TEST(ASpecialisedStandardFunctor, IsNotReplacedByTheOperator) {
  const device_vector<card> cards(std::vector<card>{{suit::clubs, 9}, {suit::hearts, 2}});
  device_vector<bool> answer(1);
  thrust::transform(cards.begin(), cards.begin() + 1, cards.begin() + 1, answer.begin(), std::less<card>());
  EXPECT_FALSE(answer[0]);

  const device_vector<height> heights(std::vector<height>{{4}, {14}});
  thrust::transform(heights.begin(), heights.begin() + 1, heights.begin() + 1, answer.begin(), std::equal_to<height>());
  EXPECT_TRUE(answer[0]);
}

struct keep_right {
  using is_commutative = std::false_type;

  THRUST_HOST_DEVICE int operator()(int /*left*/, int right) const { return right; }
};

TEST(AnOperatorThatSaysItDoesNotCommute, IsAppliedInOrder) {
  for (const auto& trial : awkward::trials()) {
    const device_vector<int> items(trial.table<int>([](auto i) { return i; }));
    EXPECT_EQ(thrust::reduce(items.begin(), items.end(), -1, keep_right()), trial.length() - 1);
  }
}

}  // namespace definitions_test

// lanes: host
#include <thrust/addressof.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/detail/vocabulary/swap.h>
#include <thrust/device_ptr.h>
#include <thrust/device_reference.h>
#include <thrust/pair.h>
#include <thrust/tuple.h>

#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <tuple>

namespace tuple_test {

using thrust::get;
using thrust::pair;
using thrust::tuple;
using wrapped_int = thrust::device_reference<int>;

wrapped_int wrap(int& value) { return *thrust::device_ptr<int>(&value); }

TEST(Tuple, OfNumbersIsPlainDataThatStartsAsZero) {
  static_assert(std::is_trivially_copyable_v<tuple<int, int>> && sizeof(tuple<int, int>) == 8);
  static_assert(std::is_trivially_copy_constructible_v<tuple<int&>> && !std::is_trivially_copyable_v<tuple<int&>>);
  static_assert(!std::is_default_constructible_v<tuple<int&>>);
  constexpr tuple<int, double> zeros;
  static_assert(get<0>(zeros) == 0 && get<1>(zeros) == 0.0);
  static_assert(tuple<>() == tuple<>() && !(tuple<>() < tuple<>()));

  const tuple<int, int, int> values(4, 5, 6);
  std::array<int, 3> bytes{};
  std::memcpy(bytes.data(), &values, sizeof(values));
  EXPECT_EQ(bytes, (std::array{4, 5, 6}));
}

TEST(Tuple, ElementsAreReachedByIndexTypeMemberAndBinding) {
  auto values = thrust::make_tuple(1, std::string("two"), 3.5);
  static_assert(thrust::tuple_size<const decltype(values)>::value == 3);
  static_assert(std::is_same_v<thrust::tuple_element<1, decltype(values)>::type, std::string>);
  static_assert(std::is_same_v<decltype(get<0>(std::declval<const tuple<int&>>())), int&>);
  static_assert(std::is_same_v<decltype(get<0>(std::declval<tuple<int>>())), int&&>);
  static_assert(std::is_empty_v<thrust::null_type>);

  values.get<0>() = 7;
  auto& [number, word, real] = values;
  word += "!";
  EXPECT_EQ(number, 7);
  EXPECT_EQ(get<std::string>(values), "two!");
  EXPECT_EQ(&real, &get<2>(values));
}

TEST(Tuple, HoldsMoreThanTenElements) {
  const thrust::tuple values(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
  EXPECT_EQ(get<11>(values), 11);
}

TEST(Tuple, MissingLastArgumentsAreZero) { EXPECT_EQ((tuple<int, float, int>(3, 2)), thrust::make_tuple(3, 2.0F, 0)); }

TEST(Tuple, ConvertsFromOtherTuplesAndPairs) {
  tuple<long, std::string> values = thrust::make_tuple(1, "a");
  EXPECT_EQ(values, thrust::make_tuple(1, "a"));
  values = thrust::make_pair(2, "b");
  EXPECT_EQ(values, thrust::make_tuple(2, "b"));
  values = std::make_pair(3, "c");
  EXPECT_EQ(values, (tuple<int, std::string>(std::make_pair(3, "c"))));
  values = {4, "d"};
  EXPECT_EQ(get<1>(values), "d");
  static_assert(!std::is_constructible_v<tuple<int, int>, tuple<int, int, int>>);
  static_assert(!std::is_constructible_v<tuple<int, int>, tuple<int, std::string>>);
}

TEST(Tuple, NestsWithOneElement) {
  int number = 5;
  const tuple<tuple<int&>> references(thrust::tie(number));
  const tuple<tuple<long>> values = references;
  number = 6;
  EXPECT_EQ(get<0>(get<0>(values)), 5);
  EXPECT_EQ(get<0>(get<0>(references)), 6);
}

TEST(Tuple, MovesElementsThatCannotBeCopied) {
  auto source = thrust::make_tuple(std::make_unique<int>(4), 1);
  static_assert(!std::is_copy_assignable_v<decltype(source)>);
  tuple<std::unique_ptr<int>, long> target = std::move(source);
  EXPECT_EQ(*get<0>(std::move(target)), 4);
}

TEST(Tuple, OfReferencesAssignsThroughAndNeverMovesFromItsSource) {
  std::string left = "left";
  std::string right = "a string too long to be stored inline";
  thrust::tie(left) = thrust::tie(right);
  EXPECT_EQ(left, "a string too long to be stored inline");
  EXPECT_EQ(right, left);

  int first = 0;
  int second = 0;
  const auto both = thrust::tie(first, second);
  both = thrust::make_pair(1, 2);
  thrust::tie(std::ignore, second) = thrust::make_tuple(8, 9);
  EXPECT_EQ(both, thrust::make_tuple(1, 9));
}

TEST(Tuple, NeverBindsAReferenceToAConvertedCopy) {
  static_assert(std::is_convertible_v<tuple<int&>, tuple<const int&>>);
  static_assert(!std::is_constructible_v<tuple<const long&, int>, tuple<int&, int>>);
  static_assert(!std::is_constructible_v<tuple<int&, int>, tuple<const int&, int>>);

  int number = 1;
  const tuple<const int&, int> converted = tuple<wrapped_int, int>(wrap(number), 2);
  EXPECT_EQ(&get<0>(converted), &number);
}

TEST(Tuple, ComparesLexicographically) {
  const auto low = thrust::make_tuple(1, 9U);
  const auto high = thrust::make_tuple(2.0, 0);
  EXPECT_TRUE(low < high && low <= high && low != high && high > low && high >= low);
  EXPECT_FALSE(high < low || high <= low || low == high || low > high || low >= high);
  EXPECT_TRUE(low < thrust::make_tuple(1, 10));
  EXPECT_TRUE(low <= low && low >= low && !(low < low));
}

TEST(Tuple, ComparesWrappedReferencesByTheirValues) {
  pair<int, int> stored(1, 2);
  const tuple<thrust::device_reference<pair<int, int>>> reference(*thrust::device_ptr<pair<int, int>>(&stored));
  EXPECT_TRUE(reference == thrust::make_tuple(stored));
  EXPECT_TRUE(reference < thrust::make_tuple(thrust::make_pair(1, 3)));
}

TEST(Tuple, SwapsValuesAndWhatReferencesReferTo) {
  tuple<int, std::string> left(1, "a");
  tuple<int, std::string> right(2, "b");
  swap(left, right);
  EXPECT_EQ(left, thrust::make_tuple(2, "b"));
  EXPECT_EQ(right, thrust::make_tuple(1, "a"));

  std::array numbers{1, 2, 3, 4};
  using mixed = tuple<int&, wrapped_int>;
  swap(mixed(numbers[0], wrap(numbers[1])), mixed(numbers[2], wrap(numbers[3])));
  EXPECT_EQ(numbers, (std::array{3, 4, 1, 2}));
  auto named = thrust::tie(numbers[0]);
  auto other = thrust::tie(numbers[1]);
  using std::swap;
  swap(named, other);
  swap(named, thrust::tie(numbers[3]));
  EXPECT_EQ(numbers, (std::array{2, 3, 1, 4}));
}

TEST(Pair, OfNumbersIsPlainDataThatStartsAsZero) {
  static_assert(std::is_trivially_copyable_v<pair<int, float>> && std::is_standard_layout_v<pair<int, float>>);
  static_assert(std::is_same_v<pair<int, float>::second_type, thrust::tuple_element<1, pair<int, float>>::type>);
  static_assert(thrust::tuple_size<pair<int, float>>::value == 2);
  pair<int, float> values;
  EXPECT_EQ(values, thrust::make_pair(0, 0.0F));
  get<0>(values) = 3;
  const auto [first, second] = values;
  EXPECT_EQ(first, 3);
  EXPECT_EQ(second, get<1>(values));
}

TEST(Pair, ConvertsToAndFromTheStandardOne) {
  std::map<std::string, long> table;
  table.insert(thrust::make_pair("key", 4));
  pair<std::string, int> entry = *table.begin();
  EXPECT_EQ(entry, thrust::make_pair("key", 4));
  entry = std::make_pair("other", 5);
  const std::pair<std::string, int> standard = entry;
  EXPECT_EQ(standard, std::make_pair(std::string("other"), 5));
}

TEST(Pair, ComparesAndSwaps) {
  thrust::pair low(1, 9);
  thrust::pair high(2, 0);
  EXPECT_TRUE(low < high && low <= high && low != high && high > low && high >= low);
  EXPECT_FALSE(high < low || high <= low || low == high || low > high || low >= high);
  EXPECT_TRUE(low < thrust::make_pair(1, 10));
  swap(low, high);
  EXPECT_EQ(low, thrust::make_pair(2, 0));
  EXPECT_EQ(high, thrust::make_pair(1, 9));
}

TEST(Swap, ExchangesArraysAndMoveOnlyValues) {
  int left[2][2] = {{1, 2}, {3, 4}};
  int right[2][2] = {{5, 6}, {7, 8}};
  thrust::swap(left, right);
  EXPECT_EQ(left[1][1], 8);
  EXPECT_EQ(right[0][1], 2);

  auto full = std::make_unique<int>(1);
  std::unique_ptr<int> empty;
  thrust::swap(full, empty);
  EXPECT_EQ(full, nullptr);
  EXPECT_EQ(*empty, 1);
}

TEST(Swap, IsNotAmbiguousWithTheStandardOne) {
  using namespace std;
  using namespace thrust;
  int numbers[2][1] = {{1}, {2}};
  swap(numbers[0], numbers[1]);
  EXPECT_EQ(numbers[0][0], 2);
  swap(numbers[0][0], numbers[1][0]);
  EXPECT_EQ(numbers[0][0], 1);
  string words[2] = {"a", "b"};
  swap(words[0], words[1]);
  EXPECT_EQ(words[0], "b");
}

struct notes_swaps {
  std::string history;
  friend void swap(notes_swaps& left, notes_swaps& /*right*/) { left.history += "swapped"; }
};

TEST(Swap, OfElementsUsesTheirOwnSwap) {
  tuple<notes_swaps> left;
  tuple<notes_swaps> right;
  left.swap(right);
  EXPECT_EQ(get<0>(left).history, "swapped");
}

TEST(RawReferenceCast, UnwrapsReferencesAlsoInNestedTuples) {
  int first = 1;
  int second = 2;
  EXPECT_EQ(&thrust::raw_reference_cast(wrap(first)), &first);

  using inner = tuple<wrapped_int, long>;
  auto raw = thrust::raw_reference_cast(tuple<int&, inner>(first, inner(wrap(second), 3)));
  static_assert(std::is_same_v<decltype(raw), tuple<int&, tuple<int&, long>>>);
  EXPECT_EQ(&get<0>(raw), &first);
  EXPECT_EQ(&get<0>(get<1>(raw)), &second);
  EXPECT_EQ(get<1>(get<1>(raw)), 3);
}

TEST(RawReferenceCast, KeepsOtherLvaluesAndCopiesOtherRvalues) {
  const tuple<int> plain(1);
  EXPECT_EQ(&thrust::raw_reference_cast(plain), &plain);
  static_assert(std::is_same_v<decltype(thrust::raw_reference_cast(std::string())), std::string>);
  static_assert(std::is_same_v<thrust::detail::raw_reference_t<thrust::device_reference<const int>&>, const int&>);
}

TEST(Addressof, IgnoresAnOverloadedOperator) {
  struct evasive {
    int operator&() const = delete;
  } objects[1];
  EXPECT_EQ(thrust::addressof(objects[0]), objects + 0);
}

}  // namespace tuple_test

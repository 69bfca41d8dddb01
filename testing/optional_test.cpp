// lanes: host
#include <thrust/optional.h>

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace optional_test {

using thrust::nullopt;
using thrust::optional;

TEST(Optional, OfANumberIsPlainData) {
  static_assert(std::is_trivially_copyable_v<optional<int>> && sizeof(optional<int>) == 8);
  static_assert(*optional<int>(3) == 3 && !optional<int>().has_value());
  optional<long> number = thrust::make_optional(3);
  EXPECT_EQ(number.value(), 3);
  number = {};
  EXPECT_FALSE(number);
  number = 0;
  EXPECT_TRUE(number);
}

TEST(Optional, ThrowsWhenAskedForAMissingValue) {
  const optional<int> nothing = nullopt;
  EXPECT_THROW(nothing.value(), thrust::bad_optional_access);
  EXPECT_EQ(nothing.value_or(4), 4);
  EXPECT_EQ(optional<int>(1).value_or(4), 1);
}

TEST(Optional, MakesItsValueInPlace) {
  optional<std::string> word(thrust::in_place, 3U, 'a');
  EXPECT_EQ(*word, "aaa");
  EXPECT_EQ(word.emplace({'b', 'c'}), "bc");
  EXPECT_EQ(word.emplace("def"), "def");
  word = "ghij";
  EXPECT_EQ(word->size(), 4U);
  EXPECT_EQ(thrust::make_optional<std::string>(2U, 'x'), "xx");
  EXPECT_EQ(thrust::make_optional<std::vector<int>>({1, 2}), (std::vector{1, 2}));
  static_assert(std::is_same_v<decltype(thrust::make_optional<long>(1)), optional<long>>);
  static_assert(!std::is_convertible_v<std::size_t, optional<std::vector<int>>>);
}

TEST(Optional, DestroysEachValueOnce) {
  const auto shared = std::make_shared<int>();
  {
    optional<std::shared_ptr<int>> first = shared;
    optional<std::shared_ptr<int>> second = first;
    EXPECT_EQ(shared.use_count(), 3);
    first = second;
    EXPECT_EQ(shared.use_count(), 3);
    first = nullopt;
    EXPECT_EQ(shared.use_count(), 2);
    first = second;
    second.reset();
    second.reset();
    EXPECT_EQ(shared.use_count(), 2);
  }
  EXPECT_EQ(shared.use_count(), 1);
}

TEST(Optional, MovesAValueThatCannotBeCopied) {
  using owner = optional<std::unique_ptr<int>>;
  static_assert(!std::is_copy_constructible_v<owner> && std::is_nothrow_move_constructible_v<owner>);
  owner full = std::make_unique<int>(5);
  owner empty;
  swap(full, empty);
  EXPECT_FALSE(full);
  full.swap(empty);
  const owner taken = full.take();
  EXPECT_FALSE(full || empty);
  EXPECT_EQ(**taken, 5);
}

TEST(Optional, OfAReferenceBindsAnewOnAssignment) {
  int first = 1;
  int second = 2;
  optional<int&> reference = first;
  *reference = 3;
  reference = second;
  EXPECT_EQ(first, 3);
  EXPECT_EQ(&reference.value(), &second);
  reference = nullopt;
  EXPECT_EQ(reference.value_or(7), 7);
}

TEST(Optional, ChainsFunctions) {
  const optional<int> four = 4;
  const optional<int> nothing;
  const auto halve = [](int value) { return value / 2.0; };
  const auto root = [](int value) { return value == 4 ? optional<int>(2) : nullopt; };
  const auto nine = [] { return 9; };
  EXPECT_EQ(four.map(halve), 2.0);
  EXPECT_EQ(nothing.map(halve), nullopt);
  EXPECT_EQ(four.and_then(root), 2);
  EXPECT_EQ(four.and_then(root).and_then(root), nullopt);
  EXPECT_EQ(nothing.and_then(root), nullopt);
  EXPECT_EQ(four.map_or(halve, 9.0), 2.0);
  EXPECT_EQ(nothing.map_or(halve, 9.0), 9.0);
  EXPECT_EQ(four.map_or_else(halve, nine), 2.0);
  EXPECT_EQ(nothing.map_or_else(halve, nine), 9.0);
  EXPECT_EQ(four.or_else(nine), 4);
  EXPECT_EQ(nothing.or_else(nine), 9);
  EXPECT_EQ(four.conjunction('a'), 'a');
  EXPECT_EQ(nothing.conjunction('a'), nullopt);
  EXPECT_EQ(four.disjunction(1), 4);
  EXPECT_EQ(nothing.disjunction(1), 1);

  int seen = 0;
  const optional<thrust::monostate> done = four.map([&](int value) { seen = value; });
  EXPECT_TRUE(done);
  EXPECT_FALSE(nothing.or_else([&] { ++seen; }));
  EXPECT_EQ(seen, 5);
}

template <class Compare>
void expect_standard_comparison(Compare compare) {
  const auto ours = [](std::optional<int> value) { return value ? optional<int>(*value) : nullopt; };
  const std::optional<int> values[] = {std::nullopt, 0, 1};
  for (const auto left : values) {
    for (const auto right : values) EXPECT_EQ(compare(ours(left), ours(right)), compare(left, right));
    EXPECT_EQ(compare(ours(left), 0), compare(left, 0));
    EXPECT_EQ(compare(0, ours(left)), compare(0, left));
    EXPECT_EQ(compare(ours(left), nullopt), compare(left, std::nullopt));
    EXPECT_EQ(compare(nullopt, ours(left)), compare(std::nullopt, left));
  }
}

TEST(Optional, ComparesAndHashesAsTheStandardOneDoes) {
  expect_standard_comparison(std::equal_to<>());
  expect_standard_comparison(std::not_equal_to<>());
  expect_standard_comparison(std::less<>());
  expect_standard_comparison(std::greater<>());
  expect_standard_comparison(std::less_equal<>());
  expect_standard_comparison(std::greater_equal<>());
  EXPECT_EQ(std::hash<optional<std::string>>()("a"), std::hash<std::string>()("a"));
}

}  // namespace optional_test

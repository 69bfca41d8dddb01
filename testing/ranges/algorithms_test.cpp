// lanes: device
#include <thrust/execution_policy.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/random.h>
#include <thrust/ranges.h>

#include <functional>
#include <list>
#include <numeric>

#include "testing/support/values.h"

namespace algorithms_test {

using namespace support;
using testing::StrEq;
using testing::ThrowsMessage;
namespace ranges = thrust::ranges;
using Ints = std::vector<int>;
using Items = thrust::device_vector<int>;

constexpr int unwritten = -77;

/// What a standard algorithm writes to the iterator that it is given.
template <class Algorithm>
Ints written_by(Algorithm algorithm) {
  Ints written;
  algorithm(std::back_inserter(written));
  return written;
}

/// `call` writes just `expected` and returns its end, whatever the room, or else throws and writes nothing.
void expect_output(const Ints& expected, const std::function<Items::iterator(Items&)>& call) {
  for (const std::size_t room : {expected.size(), expected.size() + 1, expected.size() + 50}) {
    Items output(room, unwritten);
    EXPECT_EQ(call(output) - output.begin(), static_cast<std::ptrdiff_t>(expected.size()));
    Ints padded = expected;
    padded.resize(room, unwritten);
    EXPECT_TRUE(holds(output, padded));
  }
  Items output(expected.size() - 1, unwritten);
  EXPECT_THROW(call(output), std::length_error);
  EXPECT_TRUE(holds(output, Ints(output.size(), unwritten)));
}

/// The same for each of two outputs. A short one keeps the other unwritten too.
void expect_outputs(const Ints& first, const Ints& second,
                    const std::function<thrust::pair<Items::iterator, Items::iterator>(Items&, Items&)>& call) {
  Items other(100, unwritten);
  expect_output(first, [&](Items& output) { return call(output, other).first; });
  expect_output(second, [&](Items& output) { return call(other, output).second; });
  other.assign(100, unwritten);
  Items none;
  EXPECT_THROW(call(other, none), std::length_error);
  EXPECT_TRUE(holds(other, Ints(100, unwritten)));
}

// The arguments are those of the algorithm, with `out` for its output, or `out` and `out2`.
#define EXPECT_OUTPUT(expected, ...)                                  \
  do {                                                                \
    SCOPED_TRACE(#__VA_ARGS__);                                       \
    expect_output(expected, [&](Items& out) { return __VA_ARGS__; }); \
  } while (false)
#define EXPECT_OUTPUTS(first, second, ...)                                               \
  do {                                                                                   \
    SCOPED_TRACE(#__VA_ARGS__);                                                          \
    expect_outputs(first, second, [&](Items& out, Items& out2) { return __VA_ARGS__; }); \
  } while (false)
#define STD(algorithm, ...) written_by([&](auto to) { std::algorithm(__VA_ARGS__); })
#define ALL(vector) (vector).begin(), (vector).end()

/// `call` throws if any of `inputs` is an item short.
void expect_needed(std::initializer_list<Items*> inputs, const std::function<void()>& call) {
  call();
  for (Items* input : inputs) {
    const Items whole = *input;
    input->pop_back();
    EXPECT_THROW(call(), std::length_error);
    *input = whole;
  }
}

class RangeAlgorithms : public testing::Test {
 public:
  const Ints values{3, 1, 4, 4, 1, 5, 9, 2};
  const Ints low{1, 2, 2, 4, 7};
  const Ints high{2, 3, 4, 4, 8, 9};

  Items items = values;
  Items keys{1, 1, 2, 2, 2, 1, 3, 3};
  Items stencil{1, 0, 0, 1, 1, 0, 0, 1};
  Items lows = low;
  Items highs = high;
  Items low_values{10, 20, 21, 40, 70};
  Items high_values{25, 35, 45, 46, 85, 95};
  Items roomy = Items(20);
  Items roomy2 = Items(20);
};

TEST_F(RangeAlgorithms, SayWhichRangeIsShort) {
  EXPECT_THAT(
      [&] { ranges::copy(items, lows); },
      ThrowsMessage<std::length_error>(StrEq("thrust::ranges::copy: the second range has 5 items, but needs 8")));
  Items one(1);
  EXPECT_THAT(
      [&] { ranges::copy_if(thrust::device, items, one, is_odd()); },
      ThrowsMessage<std::length_error>(StrEq("thrust::ranges::copy_if: the second range has 1 item, but needs 5")));
}

TEST_F(RangeAlgorithms, NeedRoomOnlyForWhatTheySelect) {
  EXPECT_OUTPUT(STD(copy_if, ALL(values), to, is_odd()), ranges::copy_if(thrust::device, items, out, is_odd()));
}

TEST_F(RangeAlgorithms, CopyBetweenHostAndDevice) {
  EXPECT_OUTPUT(values, ranges::copy(values, out));
  Ints back(8);
  EXPECT_EQ(ranges::copy(items, back), back.end());
  EXPECT_EQ(back, values);
}

TEST_F(RangeAlgorithms, CheckTheIndicesOfAScatter) {
  Items result(3, unwritten);
  for (const int stray : {-1, 3}) {
    EXPECT_THAT(
        [&] {
          ranges::scatter(Items{7, 8}, Items{0, stray}, result);
        },
        ThrowsMessage<std::out_of_range>(
            StrEq("thrust::ranges::scatter: the third range has 3 items, and item 1 of the map is outside it")));
    EXPECT_TRUE(holds(result, Ints(3, unwritten)));
  }
  ranges::scatter(Items{7, 8}, Items{2, 0, 99}, result);
  EXPECT_TRUE(holds(result, {8, unwritten, 7}));
}

// These check the table of signatures, which is the same for every system. Its kernels take minutes to compile.
#if !RAMJET_DEVICE_IS_GPU || defined(RAMJET_TEST_ALL)

struct seven {
  THRUST_HOST_DEVICE int operator()() const { return 7; }
};

struct negate_in_place {
  THRUST_HOST_DEVICE void operator()(int& item) const { item = -item; }
};

TEST_F(RangeAlgorithms, AnswerQuestions) {
  const auto place = [&](Items::iterator found) { return found - items.begin(); };
  EXPECT_FALSE(ranges::all_of(items, is_odd()));
  EXPECT_TRUE(ranges::any_of(items, is_odd()));
  EXPECT_FALSE(ranges::none_of(items, is_odd()));
  EXPECT_EQ(ranges::count(items, 4), std::count(ALL(values), 4));
  EXPECT_EQ(ranges::count_if(items, is_odd()), std::count_if(ALL(values), is_odd()));
  EXPECT_EQ(place(ranges::find(items, 5)), 5);
  EXPECT_EQ(place(ranges::find(items, 6)), 8);
  EXPECT_EQ(ranges::find_if(highs, is_odd()), highs.begin() + 1);
  EXPECT_EQ(place(ranges::find_if_not(items, is_odd())), 2);
  EXPECT_EQ(place(ranges::min_element(items)), 1);
  EXPECT_EQ(place(ranges::max_element(items, thrust::greater<int>())), 1);
  EXPECT_EQ(ranges::minmax_element(items), thrust::make_pair(items.begin() + 1, items.begin() + 6));
  EXPECT_EQ(ranges::unique_count(items), 7);
  EXPECT_TRUE(ranges::is_sorted(lows));
  EXPECT_EQ(place(ranges::is_sorted_until(items)), 1);
  EXPECT_FALSE(ranges::is_partitioned(items, is_odd()));
  Items parts{1, 3, 2};
  EXPECT_EQ(ranges::partition_point(parts, is_odd()), parts.begin() + 2);
}

TEST_F(RangeAlgorithms, CompareRangesOfAnyLengths) {
  Items front{3, 1, 4};
  EXPECT_TRUE(ranges::equal(items, items));
  EXPECT_FALSE(ranges::equal(items, keys));
  EXPECT_TRUE(ranges::equal(items, keys, same_tens()));
  EXPECT_FALSE(ranges::equal(items, front));
  EXPECT_FALSE(ranges::equal(front, items));
  EXPECT_EQ(ranges::mismatch(items, front), thrust::make_pair(items.begin() + 3, front.end()));
  EXPECT_EQ(ranges::mismatch(lows, keys), thrust::make_pair(lows.begin() + 1, keys.begin() + 1));
}

TEST_F(RangeAlgorithms, Sum) {
  const thrust::plus<int> plus;
  const thrust::multiplies<int> times;
  EXPECT_EQ(ranges::reduce(items), std::reduce(ALL(values)));
  EXPECT_EQ(ranges::reduce(items, 2, times), std::reduce(ALL(values), 2, times));
  EXPECT_EQ(ranges::transform_reduce(items, twice(), 1, plus), std::transform_reduce(ALL(values), 1, plus, twice()));
  EXPECT_EQ(ranges::inner_product(items, stencil, 1), 11);
  EXPECT_EQ(ranges::inner_product(lows, highs, 1, times, plus), 3 * 5 * 6 * 8 * 15);
  EXPECT_OUTPUT(Ints{30}, (ranges::reduce_into(items, out, 1), out.begin() + 1));
  EXPECT_OUTPUTS((Ints{1, 2, 1, 3}), (Ints{4, 9, 5, 11}), ranges::reduce_by_key(keys, items, out, out2));
  expect_needed({&stencil}, [&] { ranges::inner_product(items, stencil, 1); });
  expect_needed({&items}, [&] { ranges::reduce_by_key(keys, items, roomy, roomy2); });
}

TEST_F(RangeAlgorithms, Scan) {
  const thrust::plus<int> plus;
  EXPECT_OUTPUT(STD(inclusive_scan, ALL(values), to), ranges::inclusive_scan(items, out));
  EXPECT_OUTPUT(STD(inclusive_scan, ALL(values), to, plus, 5), ranges::inclusive_scan(items, out, 5, plus));
  EXPECT_OUTPUT(STD(exclusive_scan, ALL(values), to, 5), ranges::exclusive_scan(items, out, 5));
  EXPECT_OUTPUT(STD(transform_inclusive_scan, ALL(values), to, plus, twice()),
                ranges::transform_inclusive_scan(items, out, twice(), plus));
  EXPECT_OUTPUT(STD(transform_inclusive_scan, ALL(values), to, plus, twice(), 5),
                ranges::transform_inclusive_scan(items, out, twice(), 5, plus));
  EXPECT_OUTPUT(STD(transform_exclusive_scan, ALL(values), to, 5, plus, twice()),
                ranges::transform_exclusive_scan(items, out, twice(), 5, plus));
  EXPECT_OUTPUT(STD(adjacent_difference, ALL(values), to), ranges::adjacent_difference(items, out));
  EXPECT_OUTPUT((Ints{3, 4, 4, 8, 9, 5, 9, 11}), ranges::inclusive_scan_by_key(keys, items, out));
  EXPECT_OUTPUT((Ints{1, 4, 1, 5, 9, 1, 1, 10}), ranges::exclusive_scan_by_key(keys, items, out, 1));
  expect_needed({&items}, [&] { ranges::inclusive_scan_by_key(keys, items, roomy); });
  expect_needed({&items}, [&] { ranges::exclusive_scan_by_key(keys, items, roomy, 1); });
}

TEST_F(RangeAlgorithms, Transform) {
  constexpr int same = unwritten;
  const thrust::minus<int> minus;
  EXPECT_OUTPUT(STD(transform, ALL(values), to, twice()), ranges::transform(items, out, twice()));
  EXPECT_OUTPUT(STD(transform, ALL(low), high.begin(), to, minus), ranges::transform(lows, highs, out, minus));
  EXPECT_OUTPUT((Ints{2, same, same, same, 14}), ranges::transform_if(lows, out, twice(), is_odd()));
  EXPECT_OUTPUT((Ints{2, same, same, 8, 14}), ranges::transform_if(lows, stencil, out, twice(), is_odd()));
  EXPECT_OUTPUT((Ints{-1, same, same, 0, -1}), ranges::transform_if(lows, highs, stencil, out, minus, is_odd()));
  EXPECT_OUTPUT(STD(replace_copy, ALL(values), to, 4, 0), ranges::replace_copy(items, out, 4, 0));
  EXPECT_OUTPUT(STD(replace_copy_if, ALL(values), to, is_odd(), 0), ranges::replace_copy_if(items, out, is_odd(), 0));
  EXPECT_OUTPUT((Ints{0, 2, 2, 0, 0}), ranges::replace_copy_if(lows, stencil, out, is_odd(), 0));
  expect_needed({&keys}, [&] { ranges::transform(items, keys, roomy, minus); });
  expect_needed({&stencil}, [&] { ranges::transform_if(items, stencil, roomy, twice(), is_odd()); });
  expect_needed({&keys, &stencil}, [&] { ranges::transform_if(items, keys, stencil, roomy, minus, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::replace_copy_if(items, stencil, roomy, is_odd(), 0); });
}

TEST_F(RangeAlgorithms, AssignInPlace) {
  ranges::fill(lows, 3);
  EXPECT_TRUE(holds(lows, Ints(5, 3)));
  ranges::uninitialized_fill(lows, 4);
  EXPECT_TRUE(holds(lows, Ints(5, 4)));
  ranges::generate(lows, seven());
  EXPECT_TRUE(holds(lows, Ints(5, 7)));
  ranges::tabulate(lows, is_odd());
  EXPECT_TRUE(holds(lows, {0, 1, 0, 1, 0}));
  ranges::sequence(lows, 1, 3);
  ranges::replace(lows, 10, 6);
  EXPECT_TRUE(holds(lows, {1, 4, 7, 6, 13}));
  ranges::replace_if(lows, is_odd(), 2);
  EXPECT_EQ(ranges::for_each(lows, negate_in_place()), lows.end());
  EXPECT_TRUE(holds(lows, {-2, -4, -2, -6, -2}));
  expect_needed({&stencil}, [&] { ranges::replace_if(items, stencil, is_odd(), 0); });
  EXPECT_TRUE(holds(items, {0, 1, 4, 0, 0, 5, 9, 0}));
}

TEST_F(RangeAlgorithms, Permute) {
  EXPECT_OUTPUT(values, ranges::uninitialized_copy(items, out));
  EXPECT_OUTPUT(STD(reverse_copy, ALL(values), to), ranges::reverse_copy(items, out));
  EXPECT_OUTPUT(values, (items = values, ranges::swap_ranges(items, out)));
  ranges::reverse(lows);
  EXPECT_TRUE(holds(lows, Ints(low.rbegin(), low.rend())));

  Items shuffled = items;
  thrust::default_random_engine engine(5);
  thrust::default_random_engine same_engine(5);
  thrust::shuffle(ALL(shuffled), same_engine);
  EXPECT_OUTPUT(to_host(shuffled),
                (ranges::shuffle_copy(items, out, thrust::default_random_engine(5)), out.begin() + 8));
  ranges::shuffle(items, engine);
  EXPECT_TRUE(holds(items, to_host(shuffled)));
  EXPECT_EQ(engine, same_engine);
}

TEST_F(RangeAlgorithms, CheckOnlyTheIndicesThatAreUsed) {
  constexpr int same = unwritten;
  Items map{4, 99, -1, 0, 2};
  EXPECT_OUTPUT((Ints{1, 4, 4, 1, 2}), ranges::gather(lows, items, out));
  EXPECT_OUTPUT((Ints{7, same, same, 1, 2}), ranges::gather_if(map, stencil, lows, out));
  EXPECT_THROW(ranges::gather(map, lows, roomy), std::out_of_range);
  EXPECT_THROW(ranges::gather_if(map, keys, lows, roomy), std::out_of_range);

  Items flags{1, 2, 2, 1, 1};
  EXPECT_OUTPUT((Ints{7, same, same, 1, 2}), ranges::gather_if(thrust::device, map, flags, lows, out, is_odd()));
  Items result(5, 0);
  EXPECT_THROW(ranges::scatter_if(lows, map, flags, result), std::out_of_range);
  expect_needed({&map, &flags}, [&] { ranges::scatter_if(lows, map, flags, result, is_odd()); });
  EXPECT_TRUE(holds(result, {4, 0, 7, 0, 1}));
  expect_needed({&keys}, [&] { ranges::scatter(stencil, keys, roomy); });
  expect_needed({&flags}, [&] { ranges::gather_if(lows, flags, items, roomy); });
}

TEST_F(RangeAlgorithms, SelectIntoOutputs) {
  const Ints odd = STD(copy_if, ALL(values), to, is_odd());
  const Ints even = STD(remove_copy_if, ALL(values), to, is_odd());
  const Ints marked{3, 4, 1, 2};
  const Ints unmarked{1, 4, 5, 9};
  EXPECT_OUTPUT(marked, ranges::copy_if(items, stencil, out, is_odd()));
  EXPECT_OUTPUT(STD(remove_copy, ALL(values), to, 4), ranges::remove_copy(items, out, 4));
  EXPECT_OUTPUT(even, ranges::remove_copy_if(items, out, is_odd()));
  EXPECT_OUTPUT(unmarked, ranges::remove_copy_if(items, stencil, out, is_odd()));
  EXPECT_OUTPUT(STD(unique_copy, ALL(values), to), ranges::unique_copy(items, out));
  EXPECT_OUTPUTS((Ints{1, 2, 1, 3}), (Ints{3, 4, 5, 9}), ranges::unique_by_key_copy(keys, items, out, out2));
  EXPECT_OUTPUTS(odd, even, ranges::partition_copy(items, out, out2, is_odd()));
  EXPECT_OUTPUTS(odd, even, ranges::stable_partition_copy(items, out, out2, is_odd()));
  EXPECT_OUTPUTS(marked, unmarked, ranges::partition_copy(items, stencil, out, out2, is_odd()));
  EXPECT_OUTPUTS(marked, unmarked, ranges::stable_partition_copy(items, stencil, out, out2, is_odd()));
  expect_needed({&stencil}, [&] { ranges::copy_if(items, stencil, roomy, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::remove_copy_if(items, stencil, roomy, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::partition_copy(items, stencil, roomy, roomy2, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::stable_partition_copy(items, stencil, roomy, roomy2, is_odd()); });
  expect_needed({&items}, [&] { ranges::unique_by_key_copy(keys, items, roomy, roomy2); });
}

TEST_F(RangeAlgorithms, SelectInPlace) {
  const auto front = [&](Items::iterator end) {
    Ints kept = to_host(items.begin(), end);
    items = values;
    return kept;
  };
  const Ints odd = STD(copy_if, ALL(values), to, is_odd());
  EXPECT_EQ(front(ranges::remove(items, 4)), STD(remove_copy, ALL(values), to, 4));
  EXPECT_EQ(front(ranges::remove_if(items, is_odd())), STD(remove_copy_if, ALL(values), to, is_odd()));
  EXPECT_EQ(front(ranges::remove_if(items, stencil, is_odd())), (Ints{1, 4, 5, 9}));
  EXPECT_EQ(front(ranges::unique(items)), STD(unique_copy, ALL(values), to));
  EXPECT_EQ(front(ranges::stable_partition(items, is_odd())), odd);
  EXPECT_EQ(front(ranges::stable_partition(items, stencil, is_odd())), (Ints{3, 4, 1, 2}));
  EXPECT_EQ(sorted(front(ranges::partition(items, is_odd()))), sorted(odd));
  EXPECT_EQ(sorted(front(ranges::partition(items, stencil, is_odd()))), (Ints{1, 2, 3, 4}));
  const auto ends = ranges::unique_by_key(keys, items);
  EXPECT_TRUE(holds(keys, ends.first, {1, 2, 1, 3}));
  EXPECT_EQ(front(ends.second), (Ints{3, 4, 5, 9}));
  expect_needed({&stencil}, [&] { ranges::remove_if(items, stencil, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::partition(items, stencil, is_odd()); });
  expect_needed({&stencil}, [&] { ranges::stable_partition(items, stencil, is_odd()); });
  expect_needed({&items}, [&] { ranges::unique_by_key(keys, items); });
}

TEST_F(RangeAlgorithms, Sort) {
  EXPECT_THROW(ranges::sort_by_key(keys, lows), std::length_error);
  EXPECT_THROW(ranges::stable_sort_by_key(keys, lows), std::length_error);
  ranges::stable_sort_by_key(keys, items);
  EXPECT_TRUE(holds(items, {3, 1, 5, 4, 4, 1, 9, 2}));
  ranges::sort(items);
  EXPECT_TRUE(holds(items, sorted(values)));
  ranges::stable_sort(items, thrust::greater<int>());
  EXPECT_TRUE(holds(items, {9, 5, 4, 4, 3, 2, 1, 1}));
  ranges::sort_by_key(low_values, highs, thrust::greater<int>());
  EXPECT_TRUE(holds(highs, {8, 4, 4, 3, 2, 9}));
}

TEST_F(RangeAlgorithms, SearchSortedRanges) {
  EXPECT_EQ(ranges::lower_bound(lows, 2), lows.begin() + 1);
  EXPECT_EQ(ranges::upper_bound(lows, 2, thrust::less<int>()), lows.begin() + 3);
  EXPECT_EQ(ranges::equal_range(highs, 4), thrust::make_pair(highs.begin() + 2, highs.begin() + 4));
  EXPECT_FALSE(ranges::binary_search(lows, 3));
  EXPECT_OUTPUT((Ints{1, 3, 3, 3, 5, 5}), ranges::lower_bound(lows, highs, out));
  EXPECT_OUTPUT((Ints{3, 3, 4, 4, 5, 5}), ranges::upper_bound(lows, highs, out, thrust::less<int>()));
  EXPECT_OUTPUT((Ints{1, 0, 1, 1, 0, 0}), ranges::binary_search(lows, highs, out));
}

TEST_F(RangeAlgorithms, CombineSortedRanges) {
  const Ints merged = STD(merge, ALL(low), ALL(high), to);
  const Ints either = STD(set_union, ALL(low), ALL(high), to);
  const Ints both = STD(set_intersection, ALL(low), ALL(high), to);
  const Ints first = STD(set_difference, ALL(low), ALL(high), to);
  const Ints one = STD(set_symmetric_difference, ALL(low), ALL(high), to);
  EXPECT_OUTPUT(merged, ranges::merge(lows, highs, out));
  EXPECT_OUTPUT(either, ranges::set_union(lows, highs, out));
  EXPECT_OUTPUT(both, ranges::set_intersection(lows, highs, out));
  EXPECT_OUTPUT(first, ranges::set_difference(lows, highs, out));
  EXPECT_OUTPUT(one, ranges::set_symmetric_difference(lows, highs, out));

  const auto check_by_key = [&](const auto& algorithm, const Ints& result_keys, const Ints& result_values) {
    EXPECT_OUTPUTS(result_keys, result_values, algorithm(lows, highs, low_values, high_values, out, out2));
    expect_needed({&low_values, &high_values}, [&] { algorithm(lows, highs, low_values, high_values, roomy, roomy2); });
  };
  check_by_key(ranges::merge_by_key, merged, {10, 20, 21, 25, 35, 40, 45, 46, 70, 85, 95});
  check_by_key(ranges::set_union_by_key, either, {10, 20, 21, 35, 40, 46, 70, 85, 95});
  check_by_key(ranges::set_difference_by_key, first, {10, 21, 70});
  check_by_key(ranges::set_symmetric_difference_by_key, one, {10, 21, 35, 46, 70, 85, 95});
  EXPECT_OUTPUTS(both, (Ints{20, 40}), ranges::set_intersection_by_key(lows, highs, low_values, out, out2));
  expect_needed({&low_values}, [&] { ranges::set_intersection_by_key(lows, highs, low_values, roomy, roomy2); });
}

TEST_F(RangeAlgorithms, TakeEmptyRangesAndDiscardedOutputs) {
  Items none;
  EXPECT_EQ(ranges::reduce(none, 5), 5);
  EXPECT_EQ(ranges::inclusive_scan(none, none), none.end());
  EXPECT_EQ(ranges::gather(none, none, none), none.end());
  Items even{2, 4};
  EXPECT_EQ(ranges::copy_if(even, none, is_odd()), none.end());
  Items sums(4);
  ranges::reduce_by_key(keys, items, ranges::subrange(thrust::make_discard_iterator(), keys.size()), sums);
  EXPECT_TRUE(holds(sums, {4, 9, 5, 11}));
}

TEST_F(RangeAlgorithms, SelectFromViewsIntoViews) {
  namespace views = thrust::views;
  const auto marked = [&](const auto& result) {
    return ranges::copy_if(items | views::enumerate, stencil, result, is_odd());
  };
  Items places(4);
  const auto result = views::zip(places, roomy | views::stride(5));
  EXPECT_THROW(marked(result | views::drop(1)), std::length_error);
  EXPECT_EQ(marked(result), result.end());
  EXPECT_TRUE(holds(places, {0, 3, 4, 7}));
  EXPECT_TRUE(holds(roomy | views::stride(5), {3, 4, 1, 2}));
}

TEST(HostRanges, MayBeListsAndTemporaries) {
  const std::list<int> items{3, 2, 1};
  std::list<int> odd(3, 0);
  EXPECT_EQ(ranges::copy_if(items, odd, is_odd()), std::prev(odd.end()));
  EXPECT_THAT(odd, testing::ElementsAre(3, 1, 0));
  odd.pop_back();
  EXPECT_THROW(ranges::copy_if(items, odd, is_odd()), std::length_error);

  EXPECT_EQ(ranges::reduce(thrust::seq, Ints{1, 2}), 3);
  static_assert(std::is_same_v<decltype(ranges::find(Ints(), 1)), ranges::dangling>);
}

TEST(HostRanges, AreNotOverrunByAPredicateThatChangesItsMind) {
  int asked = 0;
  int output[3] = {0, 0, unwritten};
  const auto only_later = [&](int /*item*/) { return ++asked > 3; };
  EXPECT_THROW(ranges::copy_if(thrust::seq, Ints{1, 2, 3}, output | thrust::views::take(2), only_later),
               std::length_error);
  EXPECT_EQ(output[2], unwritten);
}

struct own_policy : thrust::host_execution_policy<own_policy> {
  int sorts = 0;
};

template <class Iterator>
void sort(own_policy& policy, Iterator /*first*/, Iterator /*last*/) {
  ++policy.sorts;
}

TEST(HostRanges, ReachTheOverloadsOfAUsersPolicy) {
  own_policy policy;
  Ints items{2, 1};
  ranges::sort(policy, items);
  EXPECT_EQ(policy.sorts, 1);
  EXPECT_EQ(items, (Ints{2, 1}));
}

#endif

}  // namespace algorithms_test

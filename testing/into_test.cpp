// lanes: device
// The _into forms store what the standard's algorithms return.
#include <thrust/count.h>
#include <thrust/for_each.h>
#include <thrust/into.h>
#include <thrust/iterator/discard_iterator.h>

#include <forward_list>
#include <iterator>
#include <numeric>

#include "testing/support/cases.h"

namespace into_test {

using namespace support;
using thrust::device;
using Ints = std::vector<int>;
using Items = thrust::device_vector<int>;
using Counts = thrust::device_vector<std::ptrdiff_t>;

struct above {
  int bound;
  THRUST_HOST_DEVICE bool operator()(int item) const { return item > bound; }
};

struct square {
  THRUST_HOST_DEVICE long long operator()(int item) const { return 1LL * item * item; }
};

template <class Vector>
auto front(Vector& items, std::ptrdiff_t count) {
  return to_host(items.begin(), items.begin() + count);
}

Ints chosen(const Ints& items, const Ints& stencil, above pred, bool wanted = true) {
  Ints kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (pred(stencil[i]) == wanted) kept.push_back(items[i]);
  }
  return kept;
}

/// Each count has a neighbour that no call may touch.
class Into : public testing::TestWithParam<std::size_t> {
 protected:
  /// The items of `output` that the last call has counted.
  Ints counted(Items& output) {
    const auto found = to_host(counts);
    EXPECT_EQ(found[1], -1);
    counts[0] = -1;
    const bool in_range = found[0] >= 0 && found[0] <= static_cast<std::ptrdiff_t>(output.size());
    return in_range ? front(output, found[0]) : Ints{-1};
  }

  std::ptrdiff_t stored() {
    const std::ptrdiff_t value = counts[0];
    counts[0] = -1;
    return value;
  }

  const std::size_t size = GetParam();
  const Ints values = random_values<int>(size, 0, 999);
  const Ints keys = runs_of(size, 4);
  Items in = values;
  Items key_items = keys;
  Items out = Items(2 * size);
  Items other = Items(size);
  Counts counts{-1, -1};
  const Counts::iterator count = counts.begin();
};

INSTANTIATE_TEST_SUITE_P(Lengths, Into, testing::ValuesIn(few_lengths()));

TEST_P(Into, SumsAreKeptInTheTypeOfInit) {
  const long long squares = std::inner_product(values.begin(), values.end(), values.begin(), 1LL << 40);
  thrust::transform_reduce_into(device, in.begin(), in.end(), count, square(), 1LL << 40);
  EXPECT_EQ(stored(), squares);
  thrust::inner_product_into(device, in.begin(), in.end(), key_items.begin(), count, 1LL << 40);
  EXPECT_EQ(stored(), std::inner_product(values.begin(), values.end(), keys.begin(), 1LL << 40));
}

TEST_P(Into, CountsAndVotes) {
  Items flags(3, -1);
  for (const above pred : {above{-1}, above{990}, above{999}}) {
    thrust::count_if_into(device, in.begin(), in.end(), count, pred);
    EXPECT_EQ(stored(), std::count_if(values.begin(), values.end(), pred));
    thrust::any_of_into(device, in.begin(), in.end(), flags.begin(), pred);
    thrust::all_of_into(device, in.begin(), in.end(), flags.begin() + 1, pred);
    thrust::none_of_into(device, in.begin(), in.end(), flags.begin() + 2, pred);
    EXPECT_TRUE(
        holds(flags, {std::any_of(values.begin(), values.end(), pred), std::all_of(values.begin(), values.end(), pred),
                      std::none_of(values.begin(), values.end(), pred)}));
  }
  thrust::count_into(device, key_items.begin(), key_items.end(), count, 1);
  EXPECT_EQ(stored(), std::count(keys.begin(), keys.end(), 1));

  other = in;
  thrust::equal_into(device, in.begin(), in.end(), other.begin(), count);
  EXPECT_EQ(stored(), 1);
  if (size > 0) other.back() = -1;
  thrust::equal_into(device, in.begin(), in.end(), other.begin(), count);
  EXPECT_EQ(stored(), size == 0 ? 1 : 0);
}

TEST_P(Into, SearchesStoreTheFirstIndex) {
  for (const above pred : {above{-1}, above{995}, above{999}}) {
    thrust::find_if_into(device, in.begin(), in.end(), count, pred);
    EXPECT_EQ(stored(), std::find_if(values.begin(), values.end(), pred) - values.begin());
  }
  thrust::find_into(device, key_items.begin(), key_items.end(), count, 2);
  EXPECT_EQ(stored(), std::find(keys.begin(), keys.end(), 2) - keys.begin());
  thrust::min_element_into(device, in.begin(), in.end(), count);
  EXPECT_EQ(stored(), std::min_element(values.begin(), values.end()) - values.begin());
  thrust::max_element_into(device, in.begin(), in.end(), count);
  EXPECT_EQ(stored(), std::max_element(values.begin(), values.end()) - values.begin());
}

TEST_P(Into, CopiesAndRemovals) {
  for (const above pred : {above{-1}, above{500}, above{999}}) {
    thrust::copy_if_into(device, in.begin(), in.end(), out.begin(), count, pred);
    EXPECT_TRUE(same_items(counted(out), chosen(values, values, pred)));
    thrust::copy_if_into(device, key_items.begin(), key_items.end(), in.begin(), out.begin(), count, pred);
    EXPECT_TRUE(same_items(counted(out), chosen(keys, values, pred)));
    thrust::remove_copy_if_into(device, in.begin(), in.end(), out.begin(), count, pred);
    EXPECT_TRUE(same_items(counted(out), chosen(values, values, pred, false)));
    other = in;
    thrust::remove_if_into(device, other.begin(), other.end(), count, pred);
    EXPECT_TRUE(same_items(counted(other), chosen(values, values, pred, false)));
    other = key_items;
    thrust::remove_if_into(device, other.begin(), other.end(), in.begin(), count, pred);
    EXPECT_TRUE(same_items(counted(other), chosen(keys, values, pred, false)));
  }
  thrust::remove_copy_into(device, key_items.begin(), key_items.end(), out.begin(), count, 0);
  EXPECT_TRUE(same_items(counted(out), chosen(keys, keys, above{0})));
  thrust::remove_into(device, key_items.begin(), key_items.end(), count, 0);
  EXPECT_TRUE(same_items(counted(key_items), chosen(keys, keys, above{0})));
}

TEST_P(Into, Partitions) {
  const above pred{300};
  for (const bool by_stencil : {false, true}) {
    const Ints& items = by_stencil ? keys : values;
    const Ints selected = chosen(items, values, pred);
    const Ints rejected = chosen(items, values, pred, false);
    Items moved = items;
    if (by_stencil) {
      thrust::partition_copy_into(device, moved.begin(), moved.end(), in.begin(), out.begin(), other.begin(), count,
                                  pred);
    } else {
      thrust::partition_copy_into(device, moved.begin(), moved.end(), out.begin(), other.begin(), count, pred);
    }
    EXPECT_TRUE(same_items(counted(out), selected));
    EXPECT_TRUE(same_items(front(other, static_cast<std::ptrdiff_t>(rejected.size())), rejected));

    if (by_stencil) {
      thrust::stable_partition_into(device, moved.begin(), moved.end(), in.begin(), count, pred);
    } else {
      thrust::stable_partition_into(device, moved.begin(), moved.end(), count, pred);
    }
    EXPECT_TRUE(same_items(counted(moved), selected));
    EXPECT_TRUE(
        same_items(to_host(moved.begin() + static_cast<std::ptrdiff_t>(selected.size()), moved.end()), rejected));
  }
}

TEST_P(Into, RunsOfEqualKeys) {
  Ints heads;
  Ints firsts;
  Ints sums;
  for (std::size_t i = 0; i < size; ++i) {
    if (i == 0 || keys[i] != keys[i - 1]) {
      heads.push_back(keys[i]);
      firsts.push_back(values[i]);
      sums.push_back(0);
    }
    sums.back() += values[i];
  }
  const auto runs = static_cast<std::ptrdiff_t>(heads.size());
  thrust::reduce_by_key_into(device, key_items.begin(), key_items.end(), in.begin(), out.begin(), other.begin(), count);
  EXPECT_TRUE(same_items(counted(out), heads));
  EXPECT_TRUE(same_items(front(other, runs), sums));

  thrust::unique_by_key_copy_into(device, key_items.begin(), key_items.end(), in.begin(), other.begin(), out.begin(),
                                  count);
  EXPECT_TRUE(same_items(counted(other), heads));
  EXPECT_TRUE(same_items(front(out, runs), firsts));

  thrust::unique_copy_into(device, key_items.begin(), key_items.end(), out.begin(), count);
  EXPECT_TRUE(same_items(counted(out), heads));
  other = key_items;
  thrust::unique_into(device, other.begin(), other.end(), count);
  EXPECT_TRUE(same_items(counted(other), heads));

  thrust::unique_by_key_into(device, key_items.begin(), key_items.end(), in.begin(), count);
  EXPECT_TRUE(same_items(counted(key_items), heads));
  EXPECT_TRUE(same_items(front(in, runs), firsts));
}

TEST_P(Into, SetOperations) {
  const Ints left = sorted(values);
  const Ints right = sorted(random_values<int>(size / 2, 0, 999, 5));
  const Items a = left;
  const Items b = right;
  Ints expected[4];
  std::set_union(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected[0]));
  std::set_intersection(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected[1]));
  std::set_difference(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected[2]));
  std::set_symmetric_difference(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(expected[3]));
  thrust::set_union_into(device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count);
  EXPECT_TRUE(same_items(counted(out), expected[0]));
  thrust::set_intersection_into(device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count);
  EXPECT_TRUE(same_items(counted(out), expected[1]));
  thrust::set_difference_into(device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count);
  EXPECT_TRUE(same_items(counted(out), expected[2]));
  thrust::set_symmetric_difference_into(device, a.begin(), a.end(), b.begin(), b.end(), out.begin(), count);
  EXPECT_TRUE(same_items(counted(out), expected[3]));
}

TEST_P(Into, ANarrowCountGoesThroughAnyIteratorAndTheItemsMayBeDiscarded) {
  Items narrow(3, -1);
  thrust::copy_if_into(device, in.begin(), in.end(), thrust::make_discard_iterator(), narrow.rbegin() + 1, above{500});
  EXPECT_TRUE(holds(narrow, {-1, static_cast<int>(chosen(values, values, above{500}).size()), -1}));
}

TEST_P(Into, APaddedIteratorReadsOnlyTheCountedItems) {
  thrust::fill(out.begin(), out.end(), 7777);
  const auto padded = thrust::make_padded_iterator(out.begin(), count, -3);
  thrust::copy_if_into(device, in.begin(), in.end(), out.begin(), count, above{500});
  thrust::copy_n(padded, size, other.begin());
  Ints expected = chosen(values, values, above{500});
  expected.resize(size, -3);
  EXPECT_TRUE(holds(other, expected));
}

struct compact_in_one_thread {
  int* items;
  std::ptrdiff_t* counts;

  THRUST_HOST_DEVICE void operator()(int /*index*/) const {
    thrust::remove_if_into(device, items, items + 5, counts, above{3});
    thrust::max_element_into(thrust::seq, items, items + counts[0], counts + 1);
  }
};

TEST(IntoElsewhere, InAKernel) {
  Items items{1, 9, 3, 7, 2};
  Counts counts(2);
  thrust::for_each_n(device, thrust::make_counting_iterator(0), 1,
                     compact_in_one_thread{items.data().get(), counts.data().get()});
  EXPECT_TRUE(holds(counts, {3, 1}));
  EXPECT_EQ(front(items, 3), (Ints{1, 3, 2}));
}

TEST(IntoElsewhere, OnTheHostWithForwardIterators) {
  std::forward_list<int> items{4, 4, 1, 9, 9, 2};
  int count = -1;
  thrust::max_element_into(thrust::host, items.begin(), items.end(), &count);
  EXPECT_EQ(count, 3);
  thrust::unique_into(thrust::host, items.begin(), items.end(), &count);
  EXPECT_EQ(Ints(items.begin(), std::next(items.begin(), count)), (Ints{4, 1, 9, 2}));
}

TEST(IntoElsewhere, AReversedRangeThrowsBeforeAnyWrite) {
  Items items{1, 2, 3};
  Counts counts{-1};
  EXPECT_THAT([&] { thrust::remove_if_into(device, items.end(), items.begin(), counts.begin(), above{1}); },
              testing::ThrowsMessage<std::invalid_argument>(testing::StartsWith("thrust::remove_if_into: ")));
  EXPECT_THROW(thrust::min_element_into(device, items.end(), items.begin(), counts.begin()), std::invalid_argument);
  EXPECT_TRUE(holds(counts, {-1}));
}

}  // namespace into_test

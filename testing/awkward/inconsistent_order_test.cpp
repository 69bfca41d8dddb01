// lanes: device
// An order that contradicts itself, as `<` does among NaNs, may spoil a sort or a merge, but loses no row. A set
// operation repeats none.
#include <thrust/merge.h>
#include <thrust/segmented.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>

#include <limits>
#include <numeric>
#include <set>

#include "testing/support/cases.h"

namespace inconsistent_order_test {

using namespace support;
using Ints = std::vector<int>;

/// Compares rows by a weight that it looks up.
struct by_weight {
  const float* weights;
  THRUST_HOST_DEVICE bool operator()(int left, int right) const { return weights[left] < weights[right]; }
};

/// The length, and how many of the weights are NaNs.
class WithNans : public testing::TestWithParam<std::tuple<int, int>> {
 protected:
  WithNans() {
    for (const int place : random_values<int>(std::get<1>(GetParam()), 0, size - 1)) {
      host_weights[place] = std::numeric_limits<float>::quiet_NaN();
    }
    weights = host_weights;
    thrust::sequence(rows.begin(), rows.end());
  }

  static testing::AssertionResult has_every_row(const Ints& found) {
    Ints all(found.size());
    std::iota(all.begin(), all.end(), 0);
    return same_items(sorted(found), all);
  }

  const int size = std::get<0>(GetParam()) * (runs_fast() && std::get<0>(GetParam()) > 5000 ? 700 : 1);
  std::vector<float> host_weights = random_values<float>(size, 0, 99999);
  thrust::device_vector<float> weights;
  thrust::device_vector<int> rows = thrust::device_vector<int>(size);
};

INSTANTIATE_TEST_SUITE_P(Rows, WithNans,
                         testing::Values(std::tuple(700, 1), std::tuple(2500, 40), std::tuple(9001, 1),
                                         std::tuple(9001, 900)));

TEST_P(WithNans, ASortOfZippedKeysKeepsEachRowWhole) {
  const auto first = thrust::make_zip_iterator(weights.begin(), rows.begin());
  thrust::sort(first, first + size);
  const Ints found = to_host(rows);
  ASSERT_TRUE(has_every_row(found));
  const std::vector<float> moved = to_host(weights);
  for (int i = 0; i < size; ++i) {
    ASSERT_TRUE(moved[i] == host_weights[found[i]] || (std::isnan(moved[i]) && std::isnan(host_weights[found[i]])))
        << i;
  }
}

TEST_P(WithNans, ASortByKeyUnderTheUsersComparatorKeepsEachPair) {
  thrust::device_vector<int> values = rows;
  thrust::sort_by_key(rows.begin(), rows.end(), values.begin(), by_weight{weights.data().get()});
  EXPECT_TRUE(has_every_row(to_host(rows)));
  EXPECT_TRUE(holds(values, to_host(rows)));
}

TEST_P(WithNans, AMergeKeepsEachRow) {
  // Both halves are in order, but for the NaNs, which stay where they are.
  std::vector<float> keys = host_weights;
  for (int i = 0; i < size; ++i) keys[i] = std::isnan(keys[i]) ? keys[i] : static_cast<float>(i % (size / 2 + 1));
  weights = keys;
  const auto middle = size / 2 + 1;
  thrust::device_vector<float> merged_keys(size);
  thrust::device_vector<int> merged(size, -1);
  thrust::merge_by_key(weights.begin(), weights.begin() + middle, weights.begin() + middle, weights.end(), rows.begin(),
                       rows.begin() + middle, merged_keys.begin(), merged.begin());
  EXPECT_TRUE(has_every_row(to_host(merged)));
  thrust::merge(rows.begin(), rows.begin() + middle, rows.begin() + middle, rows.end(), merged.begin(),
                by_weight{weights.data().get()});
  EXPECT_TRUE(has_every_row(to_host(merged)));
}

TEST_P(WithNans, ASetOperationRepeatsNoRow) {
  // The first half has the even keys and the second half the odd ones, so a union of numbers keeps every row.
  const auto middle = size / 2 + 1;
  std::vector<float> keys = host_weights;
  for (int i = 0; i < size; ++i) {
    const int key = i % middle * 2 + i / middle;
    if (!std::isnan(keys[i])) keys[i] = static_cast<float>(key);
  }
  weights = keys;
  thrust::device_vector<float> kept_keys(size);
  thrust::device_vector<int> kept(size);
  const auto has_no_repeats = [&](auto end) {
    Ints found = to_host(kept);
    found.resize(end - kept.begin());
    return !found.empty() && std::set<int>(found.begin(), found.end()).size() == found.size();
  };
  EXPECT_TRUE(has_no_repeats(thrust::set_union_by_key(weights.begin(), weights.begin() + middle,
                                                      weights.begin() + middle, weights.end(), rows.begin(),
                                                      rows.begin() + middle, kept_keys.begin(), kept.begin())
                                 .second));
  EXPECT_TRUE(has_no_repeats(thrust::set_union(rows.begin(), rows.begin() + middle, rows.begin() + middle, rows.end(),
                                               kept.begin(), by_weight{weights.data().get()})));
}

// The NaN is equivalent to every number, but can be the partner of only one.
TEST(AnIntersectionWithANan, IsNoLongerThanItsShorterInput) {
  thrust::device_vector<float> weights(2001, std::numeric_limits<float>::quiet_NaN());
  thrust::sequence(weights.begin(), weights.end() - 1);
  thrust::device_vector<int> rows(2001);
  thrust::sequence(rows.begin(), rows.end());
  thrust::device_vector<int> kept(2000, -1);
  const auto end = thrust::set_intersection(rows.begin(), rows.end() - 1, rows.end() - 1, rows.end(), kept.begin(),
                                            by_weight{weights.data().get()});
  EXPECT_LE(end - kept.begin(), 1);
  kept[0] = -1;
  EXPECT_TRUE(holds(kept, Ints(2000, -1)));
}

/// Its blocks begin at odd addresses, so their aligned part ends where the allocation does. The emulator and
/// compute-sanitizer then see a write past the temporary storage that a call asked for.
struct no_slack_allocator {
  using value_type = char;

  static char* allocate(std::size_t bytes) { return thrust::device_allocator<char>().allocate(bytes + 1).get() + 1; }
  static void deallocate(char* block, std::size_t bytes) {
    thrust::device_allocator<char>().deallocate(thrust::device_ptr<char>(block - 1), bytes + 1);
  }
};

TEST_P(WithNans, ASegmentedSortSpoilsOnlyTheSegmentsThatHaveOne) {
  Ints offsets{0};
  while (offsets.back() < size / 3) offsets.push_back(offsets.back() + 20);
  offsets.push_back(size);
  const thrust::device_vector<int> device_offsets = offsets;
  thrust::segmented_sort(thrust::device(no_slack_allocator()), rows.begin(), device_offsets.begin(),
                         device_offsets.end(), by_weight{weights.data().get()});
  const Ints found = to_host(rows);
  ASSERT_TRUE(has_every_row(found));
  const auto is_nan = [&](int row) { return std::isnan(host_weights[row]); };
  for (std::size_t i = 1; i < offsets.size(); ++i) {
    const auto first = found.begin() + offsets[i - 1];
    const auto last = found.begin() + offsets[i];
    ASSERT_LT(*std::max_element(first, last), offsets[i]);
    ASSERT_TRUE(std::any_of(first, last, is_nan) || std::is_sorted(first, last, by_weight{host_weights.data()})) << i;
  }
}

}  // namespace inconsistent_order_test

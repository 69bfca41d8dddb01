// lanes: device
#include <thrust/binary_search.h>
#include <thrust/equal.h>
#include <thrust/find.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>

#include "testing/support/values.h"

namespace search_test {

using namespace support;
using thrust::device_vector;

template <class T>
class Search : public testing::Test {};
TYPED_TEST_SUITE(Search, SomeTypes, );

TYPED_TEST(Search, FindsTheFirstMatchWhereverItIs) {
  using T = TypeParam;
  for (const std::size_t size : lengths_around({1024, 2048, 4096})) {
    device_vector<T> items(size, T(2));
    ASSERT_EQ(thrust::find(items.begin(), items.end(), T(1)), items.end());
    for (const std::size_t from_end : {std::size_t{1}, size / 3, size / 2, size}) {
      if (from_end == 0 || size == 0) continue;
      items[size - from_end] = T(1);
      ASSERT_EQ(thrust::find(items.begin(), items.end(), T(1)) - items.begin(),
                static_cast<std::ptrdiff_t>(size - from_end))
          << size;
    }
  }
}

TYPED_TEST(Search, BoundsAgreeWithStd) {
  using T = TypeParam;
  const std::vector<T> needles = random_values<T>(700, 0, 125);
  const device_vector<T> device_needles = needles;
  for (const std::size_t size : few_lengths()) {
    std::vector<T> values = random_values<T>(size, 1, 60);
    std::transform(values.begin(), values.end(), values.begin(), twice());
    values = sorted(values);
    const device_vector<T> items = values;
    std::vector<int> lower;
    std::vector<int> upper;
    std::vector<int> present;
    for (const T needle : needles) {
      lower.push_back(static_cast<int>(std::lower_bound(values.begin(), values.end(), needle) - values.begin()));
      upper.push_back(static_cast<int>(std::upper_bound(values.begin(), values.end(), needle) - values.begin()));
      present.push_back(lower.back() != upper.back());
    }

    device_vector<int> output(needles.size());
    ASSERT_TRUE(holds(
        output,
        thrust::lower_bound(items.begin(), items.end(), device_needles.begin(), device_needles.end(), output.begin()),
        lower));
    ASSERT_TRUE(holds(
        output,
        thrust::upper_bound(items.begin(), items.end(), device_needles.begin(), device_needles.end(), output.begin()),
        upper));
    ASSERT_TRUE(holds(
        output,
        thrust::binary_search(items.begin(), items.end(), device_needles.begin(), device_needles.end(), output.begin()),
        present));
    for (std::size_t i = 0; i < 40; ++i) {
      ASSERT_EQ(thrust::equal_range(items.begin(), items.end(), needles[i]),
                thrust::make_pair(items.begin() + lower[i], items.begin() + upper[i]));
      ASSERT_EQ(thrust::binary_search(items.begin(), items.end(), needles[i]), present[i] != 0);
    }
  }
}

// With this many needles the native search builds an index, whose levels end at the powers of 8.
TEST(Bounds, OfManyNeedlesAgreeWithStd) {
  const int many = thrust::detail::native::tuning.many_needles;
  const int power = many > 4096 ? 1 << 18 : 64;
  for (const int size : {power - 1, power, power + 1, power + 7, power + 8, 8 * power - 1, 8 * power, 9 * power + 63}) {
    // A simulator would take many minutes over all of a real GPU's lengths.
    if (many > 4096 && !runs_fast() && size != power + 7) continue;
    std::vector<int> values = random_values<int>(static_cast<std::size_t>(size) + 1, 0, size);
    std::sort(values.begin(), values.end(), std::greater<>());
    std::vector<int> needles(static_cast<std::size_t>(std::max(many, size + 3)));
    std::iota(needles.begin(), needles.end(), -1);
    std::vector<int> lower;
    std::vector<int> upper;
    std::vector<int> present;
    for (const int needle : needles) {
      const auto equals = std::equal_range(values.begin() + 1, values.end(), needle, std::greater<>());
      lower.push_back(static_cast<int>(equals.first - values.begin() - 1));
      upper.push_back(static_cast<int>(equals.second - values.begin() - 1));
      present.push_back(equals.first != equals.second);
    }

    const device_vector<int> items = values;
    const device_vector<int> sought = needles;
    device_vector<int> output(needles.size());
    const auto first = items.begin() + 1;
    const thrust::greater<int> order;
    ASSERT_TRUE(holds(
        output, thrust::lower_bound(first, items.end(), sought.begin(), sought.end(), output.begin(), order), lower));
    ASSERT_TRUE(holds(
        output, thrust::upper_bound(first, items.end(), sought.begin(), sought.end(), output.begin(), order), upper));
    ASSERT_TRUE(holds(output,
                      thrust::binary_search(first, items.end(), sought.begin(), sought.end(), output.begin(), order),
                      present));
  }
}

TEST(Bounds, TakeAVolatileRange) {
  device_vector<int> items{1, 3, 5};
  const device_vector<int> needles{0, 3, 4};
  device_vector<int> output(3);
  volatile int* const first = items.data().get();
  thrust::lower_bound(exact_policy, first, first + 3, needles.begin(), needles.end(), output.begin());
  EXPECT_TRUE(holds(output, {0, 1, 2}));
}

// rocPRIM searches a long range in stretches, of which the first has 2^20 items.
TEST(Find, ReachesFarIntoALongRange) {
  const thrust::counting_iterator<long long> numbers(0);
  const long long far = runs_fast() ? (1LL << 32) + 5 : (1LL << 20) + 5;
  EXPECT_EQ(thrust::find(numbers, numbers + far + 1000, far) - numbers, far);
}

TEST(Find, TakesPredicates) {
  const device_vector<int> items{2, 4, 5, 6};
  EXPECT_EQ(thrust::find_if(items.begin(), items.end(), is_odd()), items.begin() + 2);
  EXPECT_EQ(thrust::find_if_not(items.begin() + 2, items.end(), is_odd()), items.begin() + 3);
  EXPECT_TRUE(thrust::any_of(items.begin(), items.end(), is_odd()));
  EXPECT_FALSE(thrust::all_of(items.begin(), items.end(), is_odd()));
  EXPECT_FALSE(thrust::none_of(items.begin(), items.end(), is_odd()));
  EXPECT_TRUE(thrust::none_of(items.begin(), items.begin() + 2, is_odd()));
  EXPECT_TRUE(thrust::all_of(items.begin(), items.begin(), is_odd()));
}

TEST(Mismatch, StopsAtADifferenceOrAtTheShorterEnd) {
  const device_vector<int> left{10, 20, 30, 40};
  const device_vector<int> right{10, 21, 30};
  EXPECT_EQ(thrust::mismatch(right.begin(), right.end(), left.begin()),
            thrust::make_pair(right.begin() + 1, left.begin() + 1));
  EXPECT_EQ(thrust::mismatch(left.begin(), left.end(), right.begin(), right.end()).second, right.begin() + 1);
  EXPECT_EQ(thrust::mismatch(left.begin(), left.end(), right.begin(), right.end(), same_tens()),
            thrust::make_pair(left.begin() + 3, right.end()));
  EXPECT_FALSE(thrust::equal(right.begin(), right.end(), left.begin()));
  EXPECT_TRUE(thrust::equal(right.begin(), right.end(), left.begin(), same_tens()));
}

TEST(Bounds, FollowTheComparator) {
  const device_vector<int> items{19, 25, 21, 38};
  const device_vector<short> needles{20, 45};
  device_vector<int> output(2);
  EXPECT_EQ(thrust::lower_bound(items.begin(), items.end(), 29, by_tens()), items.begin() + 1);
  EXPECT_EQ(thrust::upper_bound(items.begin(), items.end(), 20, by_tens()), items.begin() + 3);
  EXPECT_TRUE(thrust::binary_search(items.begin(), items.end(), 30, by_tens()));
  EXPECT_TRUE(
      holds(output,
            thrust::upper_bound(items.begin(), items.end(), needles.begin(), needles.end(), output.begin(), by_tens()),
            {3, 4}));
  EXPECT_EQ(thrust::lower_bound(items.begin(), items.begin() + 2, 19.5), items.begin() + 1);
  EXPECT_EQ(thrust::upper_bound(items.begin(), items.begin() + 2, 18.5), items.begin());
}

}  // namespace search_test

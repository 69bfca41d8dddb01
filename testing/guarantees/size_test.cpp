// lanes: huge
// Ranges of more than 2^31 and 2^32 items, in every primitive. Most take no memory; the sorts take 9 GB.
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/extrema.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/segmented.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include <climits>

#include "testing/support/values.h"

namespace size_test {

using namespace support;
using thrust::device_vector;
using Long = long long;
using Bytes = device_vector<unsigned char>;

constexpr Long giga = Long{1} << 30;
constexpr Long huge = 4 * giga + 5;
const thrust::counting_iterator<Long> numbers(0);
const thrust::constant_iterator<Long> ones(1);

struct is_whole_gigas {
  THRUST_HOST_DEVICE bool operator()(Long number) const { return number % giga == 0; }
};

struct in_gigas {
  THRUST_HOST_DEVICE Long operator()(Long number) const { return number / giga; }
};

/// An output that keeps every 2^30th item.
struct samples {
  struct keep {
    Long* kept;
    THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index, Long item) const {
      if (index % giga == 0) kept[index / giga] = item;
    }
  };

  device_vector<Long> kept = device_vector<Long>(5, -1);
  thrust::tabulate_output_iterator<keep> output{keep{kept.data().get()}};
};

class Size : public testing::Test, protected samples {
 protected:
  void SetUp() override {
    if (std::getenv("RAMJET_TEST_SHORT") != nullptr) GTEST_SKIP() << "RAMJET_TEST_SHORT is set";
  }

  device_vector<Long> results = device_vector<Long>(8);
  const decltype(thrust::make_transform_iterator(numbers, in_gigas())) keys{numbers, in_gigas()};
};

TEST_F(Size, OfATransform) {
  EXPECT_EQ(thrust::transform(numbers, numbers + huge, output, in_gigas()) - output, huge);
  EXPECT_TRUE(holds(kept, {0, 1, 2, 3, 4}));
}

TEST_F(Size, OfAReduction) {
  const thrust::constant_iterator<Long> twos(2);
  EXPECT_EQ(thrust::reduce(twos, twos + (4 * giga + 3)), 8589934598);
  EXPECT_EQ(thrust::count(keys, keys + huge, 4), 5);
  const thrust::counting_iterator<int> count(0);
  EXPECT_EQ(thrust::max_element(count, count + INT_MAX) - count, INT_MAX - 1);
  EXPECT_EQ(thrust::max_element(keys, keys + huge) - keys, 4 * giga);
}

TEST_F(Size, OfAScan) {
  EXPECT_EQ(thrust::exclusive_scan(ones, ones + huge, output) - output, huge);
  EXPECT_TRUE(holds(kept, {0, giga, 2 * giga, 3 * giga, 4 * giga}));
  thrust::inclusive_scan(ones, ones + huge, output);
  EXPECT_EQ(kept[4], 4 * giga + 1);
}

TEST_F(Size, OfAScanByKey) {
  // The keys change one item after each sample.
  thrust::inclusive_scan_by_key(keys + (giga - 1), keys + (giga - 1 + huge), ones, output);
  EXPECT_TRUE(holds(kept, {1, giga, giga, giga, giga}));
}

TEST_F(Size, OfSegments) {
  const device_vector<Long> offsets{0, giga - 1, huge - 1, huge};
  EXPECT_TRUE(holds(results, thrust::segmented_reduce(ones, offsets.begin(), offsets.end(), results.begin()),
                    {giga - 1, 3 * giga + 5, 1}));
  thrust::segmented_inclusive_scan(ones, offsets.begin(), offsets.end(), output);
  EXPECT_TRUE(holds(kept, {1, 2, giga + 2, 2 * giga + 2, 3 * giga + 2}));
}

TEST_F(Size, OfAReductionByKey) {
  const auto sums_of = [&](auto first, Long size) {
    return to_host(
        results.begin(),
        thrust::reduce_by_key(first, first + size, ones, thrust::discard_iterator<>(), results.begin()).second);
  };
  EXPECT_THAT(sums_of(keys, 2 * giga + 4), testing::ElementsAre(giga, giga, 4));
  EXPECT_THAT(sums_of(ones, huge), testing::ElementsAre(huge));
}

TEST_F(Size, OfACompaction) {
  EXPECT_TRUE(holds(results, thrust::copy_if(numbers, numbers + (2 * giga + 5), results.begin(), is_whole_gigas()),
                    {0, giga, 2 * giga}));
  EXPECT_TRUE(holds(results, thrust::unique_copy(keys, keys + huge, results.begin()), {0, 1, 2, 3, 4}));
  EXPECT_EQ(thrust::unique_copy(numbers, numbers + huge, output) - output, huge);
  EXPECT_EQ(kept[4], 4 * giga);
  const auto ends = thrust::partition_copy(numbers, numbers + (huge + 1), results.begin(), output, is_whole_gigas());
  EXPECT_TRUE(holds(results, ends.first, {0, giga, 2 * giga, 3 * giga, 4 * giga}));
  EXPECT_TRUE(holds(kept, {1, giga + 2, 2 * giga + 3, 3 * giga + 4, 4 * giga + 5}));
}

TEST_F(Size, OfASearch) {
  EXPECT_EQ(thrust::find(keys, keys + huge, 4) - keys, 4 * giga);
  EXPECT_EQ(thrust::lower_bound(keys, keys + huge, 4) - keys, 4 * giga);
  EXPECT_TRUE(holds(results, thrust::upper_bound(keys, keys + huge, numbers + 2, numbers + 5, results.begin()),
                    {3 * giga, 4 * giga, huge}));
  thrust::lower_bound(numbers, numbers + 3, keys, keys + huge, output);
  EXPECT_TRUE(holds(kept, {0, 1, 2, 3, 3}));
}

TEST_F(Size, OfAMerge) {
  const auto half = numbers + (2 * giga + 1);
  EXPECT_EQ(thrust::merge(numbers, half, numbers, half, output) - output, 4 * giga + 2);
  EXPECT_TRUE(holds(kept, {0, giga / 2, giga, 3 * giga / 2, 2 * giga}));
  EXPECT_EQ(thrust::set_union(numbers, half, half - 9, numbers + huge, output) - output, huge);
  EXPECT_TRUE(holds(kept, {0, giga, 2 * giga, 3 * giga, 4 * giga}));
}

struct increment {
  THRUST_HOST_DEVICE void operator()(unsigned char& item) const { ++item; }
};

TEST_F(Size, OfAVector) {
  Bytes items(huge, 6);
  thrust::for_each(items.begin(), items.end(), increment());
  items.front() = 9;
  items.back() = 2;
  EXPECT_EQ(thrust::remove(items.begin(), items.end(), 9) - items.begin(), huge - 1);
  EXPECT_EQ(thrust::find(items.begin(), items.end(), 2) - items.begin(), huge - 2);
  EXPECT_EQ(thrust::count(items.begin(), items.end() - 1, 7), huge - 2);
}

struct own_less {
  THRUST_HOST_DEVICE bool operator()(unsigned char left, unsigned char right) const { return left < right; }
};

template <class Less>
void expect_sorted_sevens(Long size, Less less) {
  Bytes items(static_cast<std::size_t>(size), 7);
  items.front() = 9;
  items.back() = 2;
  thrust::sort(items.begin(), items.end(), less);
  EXPECT_EQ(items.front(), 2);
  EXPECT_EQ(items.back(), 9);
  EXPECT_EQ(thrust::count(items.begin(), items.end(), 7), size - 2);
}

TEST_F(Size, OfASort) {
  for (const Long size : {4 * giga, huge}) expect_sorted_sevens(size, thrust::less<>());
  expect_sorted_sevens(huge, own_less());
}

}  // namespace size_test

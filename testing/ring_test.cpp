// lanes: hip
// The one-pass kernels on inputs so long that they take ring_job, where the GPU has it. On the emulator this file asks
// for a small ring. par_det selects the native kernels on every platform.
#if __has_include(<ramjet/emulator.h>)
#undef RAMJET_TUNING
#define RAMJET_TUNING emulator_with_ring
#endif

#include <thrust/copy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/unique.h>

#include <cstring>
#include <numeric>

#include "testing/support/values.h"

namespace ring_test {

using namespace support;
using thrust::device_vector;
using thrust::hip::par_det;

/// Just long enough for the ring, and long enough that each block goes round it several times.
std::vector<std::size_t> ring_lengths(std::size_t item_bytes) {
  const std::size_t least = static_cast<std::size_t>(thrust::detail::native::tuning.min_ring_bytes) / item_bytes + 1;
  if (RAMJET_ON_EMULATOR) return {least, 28 * least + 333};
  if (!runs_fast()) return {least};
  return {least, (std::size_t{1} << 26) / item_bytes + 333};
}

template <class T>
class RingScan : public testing::Test {};
using ScannedTypes = testing::Types<unsigned char, int, double>;
TYPED_TEST_SUITE(RingScan, ScannedTypes, );

TYPED_TEST(RingScan, AgreesWithStdInPlaceAndAtAnyAlignment) {
  using T = TypeParam;
  for (const std::size_t size : ring_lengths(sizeof(T))) {
    for (const std::ptrdiff_t skipped : {0, 1}) {
      std::vector<T> expected = random_values<T>(size + 1, 0, 3);
      device_vector<T> items = expected;
      thrust::exclusive_scan(par_det, items.begin() + skipped, items.end(), items.begin() + skipped, T{5});
      const std::vector<T> given = expected;
      std::exclusive_scan(given.begin() + skipped, given.end(), expected.begin() + skipped, T{5}, std::plus<T>());
      ASSERT_TRUE(holds(items, expected));
    }
  }
}

// The first tile then leaves some warps without items.
TEST(RingScanOrder, CopesWithAShortFirstTile) {
  std::vector<unsigned char> expected = random_values<unsigned char>(22773, 0, 3);
  device_vector<unsigned char> items = expected;
  for (int repeat = 0; repeat < 4; ++repeat) {
    thrust::inclusive_scan(par_det, items.begin() + 9, items.end(), items.begin() + 9);
    std::partial_sum(expected.begin() + 9, expected.end(), expected.begin() + 9);
    ASSERT_TRUE(holds(items, expected));
  }
}

TEST(RingScanOrder, KeepsTheOperandsInOrder) {
  for (const std::size_t size : ring_lengths(sizeof(affine))) {
    std::vector<affine> maps = random_maps(size);
    device_vector<affine> items = maps;
    thrust::inclusive_scan(par_det, items.rbegin(), items.rend(), items.rbegin(), then());
    std::partial_sum(maps.rbegin(), maps.rend(), maps.rbegin(), then());
    ASSERT_TRUE(holds(items, maps));
  }
}

TEST(RingScanOrder, GivesTheSameBitsAgainAndAtAnotherAddress) {
  const std::size_t size = ring_lengths(sizeof(double)).back();
  std::vector<double> given = random_values<double>(size, -1000000, 1000000);
  for (double& item : given) item /= 7;
  std::vector<double> first;
  for (const std::ptrdiff_t skipped : {0, 0, 1}) {
    device_vector<double> items(size + 1);
    const auto end = thrust::copy(given.begin(), given.end(), items.begin() + skipped);
    thrust::exclusive_scan(par_det, items.begin() + skipped, end, items.begin() + skipped, 0.0);
    if (first.empty()) first = to_host(items.begin(), end);
    EXPECT_TRUE(same_items(to_host(items.begin() + skipped, end), first));
  }
}

TEST(RingScanOfZips, SumsEachArray) {
  for (const std::size_t size : ring_lengths(2 * sizeof(int))) {
    std::vector<int> left = random_values<int>(size, 0, 3);
    std::vector<int> right = random_values<int>(size, -2, 2, 2);
    device_vector<int> a = left;
    device_vector<int> b = right;
    const auto zip = thrust::make_zip_iterator(a.begin(), b.begin());
    thrust::inclusive_scan(par_det, zip, zip + static_cast<std::ptrdiff_t>(size), zip, add_pairs());
    std::partial_sum(left.begin(), left.end(), left.begin());
    std::partial_sum(right.begin(), right.end(), right.begin());
    ASSERT_TRUE(holds(a, left) && holds(b, right));
  }
}

struct row_of {
  int width;
  __host__ __device__ int operator()(int index) const { return index / width; }
};

TEST(RingByKey, ScansUnderComputedKeys) {
  for (const std::size_t size : ring_lengths(2 * sizeof(int))) {
    std::vector<int> sums = random_values<int>(size, 0, 3);
    device_vector<int> items = sums;
    const auto rows = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), row_of{1001});
    thrust::inclusive_scan_by_key(par_det, rows, rows + static_cast<int>(size), items.begin(), items.begin());
    for (std::size_t i = 0; i < size; ++i) sums[i] += i % 1001 == 0 ? 0 : sums[i - 1];
    ASSERT_TRUE(holds(items, sums));
  }
}

TEST(RingByKey, ReducesAndKeepsTheFirstOfEachRunInPlace) {
  for (const std::size_t size : ring_lengths(2 * sizeof(int))) {
    for (const int mean : {1, 5, 400, 3000}) {
      const std::vector<int> keys = runs_of(size, mean);
      const std::vector<int> values = random_values<int>(size, 0, 3);
      std::vector<int> heads;
      std::vector<int> firsts;
      std::vector<int> sums;
      for (std::size_t i = 0; i < size; ++i) {
        if (i == 0 || keys[i] != keys[i - 1]) heads.push_back(keys[i]), firsts.push_back(values[i]), sums.push_back(0);
        sums.back() += values[i];
      }
      device_vector<int> a = keys;
      device_vector<int> b = values;
      device_vector<int> c(size);
      device_vector<int> d(size);
      const auto reduced = thrust::reduce_by_key(par_det, a.begin(), a.end(), b.begin(), c.begin(), d.begin());
      ASSERT_TRUE(holds(c, reduced.first, heads));
      ASSERT_TRUE(holds(d, reduced.second, sums));
      const auto kept = thrust::unique_by_key(par_det, a.begin(), a.end(), b.begin());
      ASSERT_TRUE(holds(a, kept.first, heads));
      ASSERT_TRUE(holds(b, kept.second, firsts));
    }
  }
}

TEST(RingCompaction, RemovesInPlace) {
  for (const std::size_t size : ring_lengths(sizeof(int))) {
    std::vector<int> expected = random_values<int>(size, 0, 1000);
    device_vector<int> items = expected;
    const auto end = thrust::remove_if(par_det, items.begin(), items.end(), is_odd());
    expected.erase(std::remove_if(expected.begin(), expected.end(), is_odd()), expected.end());
    ASSERT_TRUE(holds(items, end, expected));
  }
}

TEST(RingCompaction, PartitionsRecordsByAStencil) {
  using item = record<12>;
  for (const std::size_t size : ring_lengths(sizeof(item))) {
    std::vector<int> numbers = random_values<int>(size, 0, 1000);
    const device_vector<int> stencil = numbers;
    const device_vector<item> items = made_from<item>(numbers);
    device_vector<item> odd(size, item(0));
    device_vector<item> even(size, item(0));
    const auto ends = thrust::stable_partition_copy(par_det, items.begin(), items.end(), stencil.begin(), odd.begin(),
                                                    even.begin(), is_odd());
    const auto middle = std::stable_partition(numbers.begin(), numbers.end(), is_odd());
    ASSERT_TRUE(holds(odd, ends.first, made_from<item>({numbers.begin(), middle})));
    ASSERT_TRUE(holds(even, ends.second, made_from<item>({middle, numbers.end()})));
  }
}

}  // namespace ring_test

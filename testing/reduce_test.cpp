// lanes: device
#include <thrust/count.h>
#include <thrust/extrema.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform_reduce.h>

#include <numeric>

#include "testing/support/values.h"

namespace reduce_test {

using namespace support;
using thrust::device_vector;

/// A warp's row and batch, and the most that one block takes.
template <class T>
std::set<std::size_t> reduce_lengths() {
  constexpr int row = 32 * 16 / static_cast<int>(sizeof(T));
  return lengths_around({row, 4 * row, 8 * row * thrust::detail::native::tuning.threads / 32, 4096});
}

template <class T>
class Reduce : public testing::Test {};
TYPED_TEST_SUITE(Reduce, AllTypes, );

TYPED_TEST(Reduce, AgreesWithStdAlsoOneItemIn) {
  using T = TypeParam;
  for (const std::size_t size : reduce_lengths<T>()) {
    const std::vector<T> values = random_values<T>(size + 1, 0, 3);
    const device_vector<T> input = values;
    ASSERT_EQ(thrust::reduce(input.begin(), input.end() - 1),
              std::accumulate(values.begin(), values.end() - 1, T(), std::plus<T>()))
        << size;
    ASSERT_EQ(thrust::reduce(input.begin() + 1, input.end(), T(9)),
              std::accumulate(values.begin() + 1, values.end(), T(9), std::plus<T>()))
        << size;
  }
}

TEST(ReduceAccumulator, IsTheTypeOfInit) {
  const device_vector<std::uint32_t> large(8, 1U << 30);
  EXPECT_EQ(thrust::reduce(large.begin(), large.end(), std::uint64_t{0}), 8589934592U);
  EXPECT_EQ(thrust::reduce(large.begin(), large.end()), 0U);
}

TEST(ExactReduce, KeepsTheOrderOfOperands) {
  for (const std::size_t size : reduce_lengths<affine>()) {
    const std::vector<affine> maps = random_maps(size);
    const device_vector<affine> input = maps;
    ASSERT_EQ(thrust::reduce(exact_policy, input.begin(), input.end(), affine{3, 4}, then()),
              std::accumulate(maps.begin(), maps.end(), affine{3, 4}, then()))
        << size;
    ASSERT_EQ(thrust::reduce(exact_policy, input.rbegin(), input.rend(), affine{3, 4}, then()),
              std::accumulate(maps.rbegin(), maps.rend(), affine{3, 4}, then()))
        << size;
  }
}

struct map_at {
  THRUST_HOST_DEVICE affine operator()(unsigned index) const { return {index * 2654435761U | 1U, index}; }
};

// On a GPU, each thread of the last block then adds the sums of two blocks, and of three.
TEST(ExactReduce, KeepsTheOrderOfManyBlocks) {
  const auto maps = thrust::make_transform_iterator(thrust::counting_iterator<unsigned>(0), map_at());
  for (const int size : {runs_fast() ? 5000011 : 13001, runs_fast() ? 45000007 : 40009}) {
    ASSERT_EQ(thrust::reduce(exact_policy, maps, maps + size, affine(), then()),
              std::accumulate(maps, maps + size, affine(), then()));
  }
}

TEST(ExactReduce, CallsItsOperatorOnlyOnItemsAndTheirSums) {
  device_vector<int> flag(1);
  for (const std::size_t size : reduce_lengths<int>()) {
    const device_vector<int> items = real_items(size, 50);
    thrust::reduce(exact_policy, items.begin(), items.end(), 1009,
                   only_real_items<thrust::maximum<int>>{{}, flag.data().get()});
  }
  EXPECT_EQ(flag[0], 0);
}

template <class T>
class AwkwardReduce : public testing::Test {};
TYPED_TEST_SUITE(AwkwardReduce, AwkwardAndAlignedTypes, );

TYPED_TEST(AwkwardReduce, KeepsValuesWhole) {
  const std::vector<int> numbers = random_values<int>(5000, 0, 9);
  const device_vector<TypeParam> items = made_from<TypeParam>(numbers);
  EXPECT_EQ(thrust::reduce(items.begin(), items.end(), TypeParam(2)).number(),
            std::accumulate(numbers.begin(), numbers.end(), 2));
}

TEST(ReduceInto, LeavesTheSumOnTheDevice) {
  const device_vector<int> items{2, 3, 4};
  device_vector<int> sums(5);
  thrust::reduce_into(items.begin(), items.end(), sums.begin());
  thrust::reduce_into(items.begin(), items.end(), sums.begin() + 1, 10);
  thrust::reduce_into(items.begin(), items.begin(), sums.begin() + 2, 7);
  thrust::reduce_into(items.begin(), items.end(), thrust::make_transform_output_iterator(sums.begin() + 3, twice()), 1,
                      thrust::multiplies<int>());
  EXPECT_TRUE(holds(sums, {9, 19, 7, 48, 0}));
}

TEST(ReduceIterators, SumsZipsAndRangesOfNoMemory) {
  const device_vector<int> left{1, 2, 3};
  const auto zip = thrust::make_zip_iterator(left.begin(), thrust::make_counting_iterator(10));
  EXPECT_EQ(thrust::reduce(zip, zip + 3, thrust::make_tuple(0, 100), add_pairs()), thrust::make_tuple(6, 133));
  // The emulator would take minutes over 2^32 items.
  const long long count = runs_fast() ? (1LL << 32) + 3 : 100003;
  const thrust::constant_iterator<long long> twos(2);
  EXPECT_EQ(thrust::reduce(twos, twos + count), 2 * count);
}

TEST(Counting, AgreesWithStd) {
  for (const std::size_t size : few_lengths()) {
    const std::vector<int> values = random_values<int>(size, 0, 9);
    const device_vector<int> items = values;
    EXPECT_EQ(thrust::count(items.begin(), items.end(), 3), std::count(values.begin(), values.end(), 3));
    EXPECT_EQ(thrust::count_if(items.begin(), items.end(), is_odd()),
              std::count_if(values.begin(), values.end(), is_odd()));
    EXPECT_EQ(thrust::transform_reduce(items.begin(), items.end(), twice(), 1, std::plus<int>()),
              1 + 2 * std::accumulate(values.begin(), values.end(), 0));
    EXPECT_EQ(thrust::inner_product(items.begin(), items.end(), items.rbegin(), 5),
              std::inner_product(values.begin(), values.end(), values.rbegin(), 5));
  }
}

TEST(InnerProduct, TakesBothOperators) {
  const device_vector<int> left{1, 9, 4};
  const device_vector<int> right{3, 2, 4};
  EXPECT_EQ(
      thrust::inner_product(left.begin(), left.end(), right.begin(), 0, thrust::maximum<int>(), thrust::minus<int>()),
      7);
}

template <class T>
class Extrema : public testing::Test {};
TYPED_TEST_SUITE(Extrema, SomeTypes, );

TYPED_TEST(Extrema, AreTheFirstOfEquals) {
  using T = TypeParam;
  for (const std::size_t size : few_lengths()) {
    const std::vector<T> values = random_values<T>(size, 0, 120);
    const device_vector<T> items = values;
    const auto least = std::min_element(values.begin(), values.end()) - values.begin();
    const auto greatest = std::max_element(values.begin(), values.end()) - values.begin();
    EXPECT_EQ(thrust::min_element(items.begin(), items.end()), items.begin() + least);
    EXPECT_EQ(thrust::max_element(items.begin(), items.end()), items.begin() + greatest);
    EXPECT_EQ(thrust::minmax_element(items.begin(), items.end()),
              thrust::make_pair(items.begin() + least, items.begin() + greatest));
  }
}

TEST(ExtremaOrder, FollowsTheComparator) {
  const device_vector<int> items{25, 17, 38, 11, 39};
  EXPECT_EQ(thrust::minmax_element(items.begin(), items.end(), by_tens()),
            thrust::make_pair(items.begin() + 1, items.begin() + 2));
  EXPECT_EQ(thrust::min(17, 11), 11);
  EXPECT_EQ(thrust::max(17, 11), 17);
  EXPECT_EQ(thrust::min(17, 11, by_tens()), 17);
  EXPECT_EQ(thrust::max(11, 17, by_tens()), 11);
}

}  // namespace reduce_test

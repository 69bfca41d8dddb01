// lanes: device
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/segmented.h>

#include "testing/support/segments.h"

namespace segmented_sums_test {

using namespace support;
using thrust::device_vector;

template <class T, class Op>
void expect_sums_of(const Offsets& offsets, const std::vector<T>& items, const T& init, Op op) {
  std::vector<T> sums;
  std::vector<T> inclusive = items;
  std::vector<T> exclusive = items;
  each_segment(offsets, [&](int begin, int end) {
    sums.push_back(std::accumulate(items.begin() + begin, items.begin() + end, init, op));
    std::partial_sum(items.begin() + begin, items.begin() + end, inclusive.begin() + begin, op);
    std::exclusive_scan(items.begin() + begin, items.begin() + end, exclusive.begin() + begin, init, op);
  });

  const device_vector<int> cuts = offsets;
  device_vector<T> input = items;
  device_vector<T> result(sums.size() + 1, items[0]);
  EXPECT_TRUE(
      holds(result, thrust::segmented_reduce(input.begin(), cuts.begin(), cuts.end(), result.begin(), init, op), sums));
  EXPECT_TRUE(T(result.back()) == items[0]);

  result = input;
  thrust::segmented_inclusive_scan(input.begin(), cuts.begin(), cuts.end(), result.begin(), op);
  EXPECT_TRUE(holds(result, inclusive));
  thrust::segmented_exclusive_scan(input.begin(), cuts.begin(), cuts.end(), input.begin(), init, op);
  EXPECT_TRUE(holds(input, exclusive));
}

template <class T, class Make, class Op>
void expect_sums(int size, Make make, const T& init, Op op) {
  for (const auto& [name, offsets] : layouts(size, thrust::detail::native::segment_shape<T>::items)) {
    SCOPED_TRACE(name);
    expect_sums_of<T>(offsets, make(items_for(offsets)), init, op);
  }
}

template <class T>
class SegmentedSums : public testing::Test {};
TYPED_TEST_SUITE(SegmentedSums, SomeTypes, );

TYPED_TEST(SegmentedSums, AgreeWithStd) {
  using T = TypeParam;
  expect_sums(
      layout_size(), [](std::size_t size) { return random_values<T>(size, std::is_signed_v<T> ? -2 : 0, 2); }, T{5},
      thrust::plus<T>());
}

TEST(Segments, KeepTheOrderOfAnOperatorThatDoesNotCommute) {
  expect_sums(layout_size(), random_maps, affine{3, 1}, then());
}

TEST(Segments, CarrySumsAlongEvenSegmentsOfSeveralTiles) {
  const Offsets offsets = offsets_of(random_values<int>(runs_fast() ? 3000 : 40, 8200, 8400), 3);
  expect_sums_of(offsets, random_maps(items_for(offsets)), affine{3, 1}, then());
}

template <class T>
class AwkwardSegments : public testing::Test {};
TYPED_TEST_SUITE(AwkwardSegments, AwkwardTypes, );

TYPED_TEST(AwkwardSegments, AgreeWithStd) {
  using T = TypeParam;
  constexpr int tile = thrust::detail::native::segment_shape<T>::items;
  const Offsets offsets =
      offsets_of({0, 1, tile, 0, 0, 3, 2, (sizeof(T) > 64 && RAMJET_ON_EMULATOR ? 1 : 9) * tile + 5}, 2);
  expect_sums_of(offsets, made_from<T>(random_values<int>(items_for(offsets), 0, 9)), T(4), thrust::plus<T>());
}

TEST(Segments, SumFromZeroByDefault) {
  const device_vector<long long> items{1, 2, 3, 4, 5};
  const device_vector<int> offsets{0, 2, 2, 5};
  device_vector<long long> result(5);
  EXPECT_TRUE(holds(result, thrust::segmented_reduce(items.begin(), offsets.begin(), offsets.end(), result.begin()),
                    {3, 0, 12}));
  thrust::segmented_inclusive_scan(thrust::device, items.begin(), offsets.begin(), offsets.end(), result.begin());
  EXPECT_TRUE(holds(result, {1, 3, 3, 7, 12}));
  thrust::segmented_exclusive_scan(thrust::device, items.begin(), offsets.begin(), offsets.end(), result.begin());
  EXPECT_TRUE(holds(result, {0, 1, 0, 3, 7}));
  EXPECT_EQ(thrust::segmented_reduce(items.begin(), offsets.end(), offsets.end(), result.begin()), result.begin());
}

struct squared {
  THRUST_HOST_DEVICE std::size_t operator()(std::size_t number) const { return number * number; }
};

TEST(Segments, TakeComputedItemsAndOffsetsAndSumInTheTypeOfInit) {
  const auto squares = thrust::make_transform_iterator(thrust::counting_iterator<std::size_t>(0), squared());
  device_vector<int> sums(3);
  thrust::segmented_reduce(thrust::constant_iterator<unsigned char>(200), squares, squares + 4, sums.begin(), 1);
  EXPECT_TRUE(holds(sums, {201, 601, 1001}));
}

TEST(Segments, ShowTheOperatorOnlyItemsAndTheirSums) {
  const Offsets offsets = offsets_of({0, 1, 2000, 0, 33, 5000, 7});
  const device_vector<int> cuts = offsets;
  device_vector<int> items = real_items(items_for(offsets), 5);
  device_vector<int> sums(offsets.size());
  device_vector<int> met_other(1);
  const only_real_items<thrust::plus<int>> op{{}, met_other.data().get()};
  thrust::segmented_reduce(exact_policy, items.begin(), cuts.begin(), cuts.end(), sums.begin(), op.unit, op);
  thrust::segmented_inclusive_scan(exact_policy, items.begin(), cuts.begin(), cuts.end(), items.begin(), op);
  EXPECT_EQ(met_other[0], 0);
  EXPECT_EQ(sums[2], items[2000] + op.unit);
}

struct sum_rows {
  const int* items;
  const int* offsets;
  int* sums;

  THRUST_HOST_DEVICE void operator()(int /*index*/) const {
    thrust::segmented_reduce(thrust::device, items, offsets, offsets + 3, sums);
  }
};

TEST(Segments, RunInsideAFunctor) {
  const device_vector<int> items{1, 2, 3};
  const device_vector<int> offsets{0, 1, 3};
  device_vector<int> sums(2);
  thrust::for_each_n(thrust::counting_iterator<int>(0), 1,
                     sum_rows{items.data().get(), offsets.data().get(), sums.data().get()});
  EXPECT_TRUE(holds(sums, {1, 5}));
}

TEST(Segments, RefuseBadOffsetsOnTheHostAndChangeNothing) {
  for (const Offsets& offsets : {Offsets{0, 3, 2, 4}, Offsets{-1, 2}, Offsets{-3, -1}}) {
    std::vector<int> items{1, 2, 3, 4};
    EXPECT_THAT([&] { thrust::segmented_inclusive_scan(items.begin(), offsets.begin(), offsets.end(), items.begin()); },
                testing::ThrowsMessage<std::invalid_argument>(
                    testing::StartsWith("thrust::segmented_inclusive_scan: an offset")));
    EXPECT_THAT(items, testing::ElementsAre(1, 2, 3, 4));
  }
}

#if RAMJET_DEVICE_IS_GPU

TEST(Segments, StayWithinTheFirstAndLastOffsetWhenOthersAreBad) {
  Offsets offsets = random_values<int>(3000, -20000, 40000);
  offsets.front() = 100;
  offsets.back() = 9900;
  const device_vector<int> cuts = offsets;
  device_vector<long long> items(10000, 1);
  device_vector<long long> sums(offsets.size(), -7);
  thrust::segmented_reduce(exact_policy, items.begin(), cuts.begin(), cuts.end(), sums.begin(), 0LL,
                           thrust::maximum<long long>());
  thrust::segmented_exclusive_scan(exact_policy, items.begin(), cuts.begin(), cuts.end(), items.begin(), 5LL,
                                   thrust::maximum<long long>());
  EXPECT_EQ(sums.back(), -7);
  EXPECT_THAT(to_host(items.begin(), items.begin() + 100), testing::Each(1));
  EXPECT_THAT(to_host(items.end() - 100, items.end()), testing::Each(1));
}

#endif

}  // namespace segmented_sums_test

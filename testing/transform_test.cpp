// lanes: device
#include <thrust/adjacent_difference.h>
#include <thrust/gather.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>
#include <thrust/uninitialized_fill.h>

#include <numeric>

#include "testing/support/values.h"

namespace transform_test {

using namespace support;
using thrust::device_vector;

template <class T>
class Transform : public testing::Test {};
TYPED_TEST_SUITE(Transform, AllTypes, );

TYPED_TEST(Transform, AgreesWithStd) {
  using T = TypeParam;
  // The last length gives each thread several items.
  std::set<std::size_t> sizes = lengths_around({512, 1024, 2048});
  sizes.insert((RAMJET_ON_AMD ? 512 : 32) * static_cast<std::size_t>(thrust::detail::native::tuning.most_blocks) +
               2051);
  for (const std::size_t size : sizes) {
    std::vector<T> left = random_values<T>(size, 0, 30);
    const std::vector<T> right = random_values<T>(size, 0, 30, 2);
    device_vector<T> items = left;
    const device_vector<T> others = right;
    EXPECT_EQ(thrust::transform(items.begin(), items.end(), others.begin(), items.begin(), std::minus<T>()),
              items.end());
    std::transform(left.begin(), left.end(), right.begin(), left.begin(), std::minus<T>());
    ASSERT_TRUE(holds(items, left));
  }
}

template <class T>
class Assign : public testing::Test {};
TYPED_TEST_SUITE(Assign, SomeTypes, );

TYPED_TEST(Assign, FillSequenceAndCopyLeaveTheirNeighboursAlone) {
  using T = TypeParam;
  for (const std::size_t size : few_lengths()) {
    device_vector<T> items(size + 2, T(1));
    std::vector<T> expected(size + 2, T(1));
    thrust::fill(items.begin() + 1, items.end() - 1, 7);
    std::fill(expected.begin() + 1, expected.end() - 1, T(7));
    ASSERT_TRUE(holds(items, expected));

    thrust::sequence(items.begin() + 1, items.end() - 1);
    std::iota(expected.begin() + 1, expected.end() - 1, T(0));
    ASSERT_TRUE(holds(items, expected));

    device_vector<double> converted(size + 2);
    EXPECT_EQ(thrust::copy(items.begin(), items.end(), converted.begin()), converted.end());
    ASSERT_TRUE(holds(converted, std::vector<double>(expected.begin(), expected.end())));
  }
}

struct index_in {
  const int* first;
  THRUST_HOST_DEVICE int operator()(const int& item) const { return static_cast<int>(&item - first); }
};

TEST(TransformArguments, AreTheItemsThemselves) {
  device_vector<int> items(4);
  EXPECT_EQ(thrust::transform_n(items.begin(), 3, items.begin(), index_in{items.data().get()}), items.begin() + 3);
  EXPECT_TRUE(holds(items, {0, 1, 2, 0}));
  thrust::transform_n(items.begin(), 2, items.begin() + 2, items.begin(), thrust::minus<int>());
  EXPECT_TRUE(holds(items, {-2, 1, 2, 0}));
}

struct successor {
  THRUST_HOST_DEVICE int operator()(int item) const { return item + 1; }
};

TEST(TransformArguments, MayBeVolatile) {
  device_vector<int> items(5000, 3);
  volatile int* const first = items.data().get();
  thrust::transform(thrust::device, first, first + 5000, first, successor());
  EXPECT_TRUE(holds(items, std::vector<int>(5000, 4)));
}

TEST(TransformIf, LeavesOtherResults) {
  const device_vector<int> items{1, 2, 3, 4};
  const device_vector<int> stencil{0, 1, 0, 1};
  device_vector<int> output(4, -1);
  EXPECT_EQ(thrust::transform_if(items.begin(), items.end(), output.begin(), twice(), is_odd()), output.end());
  EXPECT_TRUE(holds(output, {2, -1, 6, -1}));
  thrust::transform_if(items.begin(), items.end(), stencil.begin(), output.begin(), twice(), is_odd());
  EXPECT_TRUE(holds(output, {2, 4, 6, 8}));
  thrust::transform_if(items.begin(), items.end(), items.begin(), stencil.begin(), output.begin(),
                       thrust::multiplies<int>(), is_odd());
  EXPECT_TRUE(holds(output, {2, 4, 6, 16}));

  output.assign(4, -1);
  EXPECT_EQ(thrust::transform_if_n(items.begin(), 2, output.begin(), twice(), is_odd()), output.begin() + 2);
  thrust::transform_if_n(items.begin(), 2, stencil.begin(), output.begin(), twice(), is_odd());
  thrust::transform_if_n(items.begin() + 2, 2, items.begin(), stencil.begin(), output.begin() + 2,
                         thrust::multiplies<int>(), is_odd());
  EXPECT_TRUE(holds(output, {2, 4, -1, 8}));
}

struct increment {
  THRUST_HOST_DEVICE void operator()(int& item) { ++item; }
};

struct add_second_to_first {
  template <class Tuple>
  THRUST_HOST_DEVICE void operator()(Tuple& items) const {
    thrust::get<0>(items) += thrust::get<1>(items);
  }
};

TEST(ForEach, VisitsEachItemOnce) {
  for (const std::size_t size : few_lengths()) {
    device_vector<int> items(size);
    EXPECT_EQ(thrust::for_each(items.begin(), items.end(), increment()), items.end());
    EXPECT_EQ(thrust::for_each_n(items.begin(), -1, increment()), items.begin());
    const auto zip = thrust::make_zip_iterator(items.begin(), thrust::make_counting_iterator(0));
    thrust::for_each_n(zip, size, add_second_to_first());
    std::vector<int> expected(size);
    std::iota(expected.begin(), expected.end(), 1);
    ASSERT_TRUE(holds(items, expected));
  }
}

struct seven {
  THRUST_HOST_DEVICE int operator()() const { return 7; }
};

TEST(Generating, AssignsWhatItIsGiven) {
  device_vector<int> items(4);
  thrust::generate(items.begin(), items.end(), seven());
  EXPECT_EQ(thrust::fill_n(items.begin(), 2, 0x0102), items.begin() + 2);
  EXPECT_EQ(thrust::generate_n(items.begin(), 1, seven()), items.begin() + 1);
  EXPECT_TRUE(holds(items, {7, 0x0102, 7, 7}));
  thrust::sequence(items.begin(), items.end(), 5);
  EXPECT_TRUE(holds(items, {5, 6, 7, 8}));
  thrust::sequence(items.begin(), items.end(), 5, -2);
  EXPECT_TRUE(holds(items, {5, 3, 1, -1}));
  thrust::tabulate(items.begin(), items.end(), twice());
  EXPECT_TRUE(holds(items, {0, 2, 4, 6}));

  device_vector<char> letters(4);
  const auto zip = thrust::make_zip_iterator(items.begin(), letters.begin());
  thrust::fill(zip + 1, zip + 3, thrust::make_tuple(9, 'x'));
  EXPECT_TRUE(holds(items, {0, 9, 9, 6}));
  EXPECT_TRUE(holds(letters, {0, 'x', 'x', 0}));
  EXPECT_EQ(thrust::copy_n(zip, 4, thrust::make_discard_iterator()), thrust::make_discard_iterator(4));
}

TEST(Uninitialized, RunsConstructors) {
  thrust::device_allocator<guarded> allocator;
  const thrust::device_ptr<guarded> raw = allocator.allocate(6);
  const device_vector<int> numbers{1, 2};
  thrust::uninitialized_fill(raw, raw + 1, guarded(8));
  EXPECT_EQ(thrust::uninitialized_fill_n(raw + 1, 1, guarded(9)), raw + 2);
  EXPECT_EQ(thrust::uninitialized_copy(numbers.begin(), numbers.end(), raw + 2), raw + 4);
  const std::vector<int> on_host{3, 4};
  EXPECT_EQ(thrust::uninitialized_copy_n(on_host.begin(), 2, raw + 4), raw + 6);
  EXPECT_TRUE(same_items(to_host(raw, raw + 6), made_from<guarded>({8, 9, 1, 2, 3, 4})));
  allocator.deallocate(raw, 6);
}

TEST(Replace, ChangesOnlyWhatMatches) {
  device_vector<int> items{1, 2, 3, 2};
  const device_vector<int> stencil{1, 0, 0, 1};
  device_vector<long long> output(4);
  EXPECT_EQ(thrust::replace_copy(items.begin(), items.end(), output.begin(), 2, 9), output.end());
  EXPECT_TRUE(holds(output, {1, 9, 3, 9}));
  thrust::replace_copy_if(items.begin(), items.end(), output.begin(), is_odd(), 1LL << 40);
  EXPECT_TRUE(holds(output, {1LL << 40, 2, 1LL << 40, 2}));
  thrust::replace_copy_if(items.begin(), items.end(), stencil.begin(), output.begin(), is_odd(), 0);
  EXPECT_TRUE(holds(output, {0, 2, 3, 0}));
  thrust::replace(items.begin(), items.end(), 2, 4);
  thrust::replace_if(items.begin(), items.end(), is_odd(), 6);
  EXPECT_TRUE(holds(items, {6, 4, 6, 4}));
  thrust::replace_if(items.begin(), items.end(), stencil.begin(), is_odd(), 0);
  EXPECT_TRUE(holds(items, {0, 4, 6, 0}));
}

TEST(Permuting, GathersAndScatters) {
  const device_vector<int> items{10, 20, 30};
  const device_vector<int> map{2, 0, 1};
  device_vector<int> output(3);
  EXPECT_EQ(thrust::gather(map.begin(), map.end(), items.begin(), output.begin()), output.end());
  EXPECT_TRUE(holds(output, {30, 10, 20}));
  thrust::scatter(items.begin(), items.end(), map.begin(), output.begin());
  EXPECT_TRUE(holds(output, {20, 30, 10}));

  // An index that the stencil masks may lie anywhere.
  const device_vector<int> wild_map{2, 1 << 30, 0};
  const device_vector<int> stencil{1, 0, 2};
  output.assign(3, -1);
  EXPECT_EQ(
      thrust::gather_if(wild_map.begin(), wild_map.end(), stencil.begin(), items.begin(), output.begin(), is_odd()),
      output.end());
  EXPECT_TRUE(holds(output, {30, -1, -1}));
  thrust::gather_if(wild_map.begin(), wild_map.end(), stencil.begin(),
                    thrust::make_transform_iterator(items.begin(), twice()), output.begin());
  EXPECT_TRUE(holds(output, {60, -1, 20}));
  thrust::scatter_if(items.begin(), items.end(), wild_map.begin(), stencil.begin(), output.begin(), is_odd());
  EXPECT_TRUE(holds(output, {60, -1, 10}));
  thrust::scatter_if(items.begin(), items.end(), wild_map.begin(), stencil.begin(), output.begin());
  EXPECT_TRUE(holds(output, {30, -1, 10}));
}

TEST(Permuting, ReversesAndSwaps) {
  for (const std::size_t size : few_lengths()) {
    const std::vector<int> values = random_values<int>(size, 0, 1000);
    const std::vector<int> reversed(values.rbegin(), values.rend());
    device_vector<int> first = values;
    device_vector<int> second(size);
    EXPECT_EQ(thrust::reverse_copy(first.begin(), first.end(), second.begin()), second.end());
    EXPECT_EQ(thrust::swap_ranges(first.begin(), first.end(), second.begin()), second.end());
    ASSERT_TRUE(holds(first, reversed));
    thrust::reverse(thrust::make_zip_iterator(first.begin(), second.begin()),
                    thrust::make_zip_iterator(first.end(), second.end()));
    ASSERT_TRUE(holds(first, values));
    ASSERT_TRUE(holds(second, reversed));
  }
}

TEST(AdjacentDifference, AgreesWithStdAlsoInPlace) {
  for (const std::size_t size : few_lengths()) {
    std::vector<int> values = random_values<int>(size, 0, 1000);
    device_vector<int> items = values;
    device_vector<int> output(size);
    std::adjacent_difference(values.begin(), values.end(), values.begin());
    EXPECT_EQ(thrust::adjacent_difference(items.begin(), items.end(), output.begin()), output.end());
    ASSERT_TRUE(holds(output, values));
    thrust::adjacent_difference(items.begin(), items.end(), items.begin(), thrust::minus<int>());
    ASSERT_TRUE(holds(items, values));
  }
}

struct subtract_numbers {
  template <class T>
  THRUST_HOST_DEVICE T operator()(const T& item, const T& previous) const {
    return T(item.number() - previous.number());
  }
};

/// Rising numbers with random steps, so that no difference is -1, which stands for a damaged item.
std::vector<int> running_totals(const std::vector<int>& steps) {
  std::vector<int> totals(steps.size());
  std::partial_sum(steps.begin(), steps.end(), totals.begin());
  return totals;
}

template <class T>
class AdjacentDifferenceOfStructs : public testing::Test {};
TYPED_TEST_SUITE(AdjacentDifferenceOfStructs, AwkwardTypes, );

TYPED_TEST(AdjacentDifferenceOfStructs, UndoesAScanInPlace) {
  const std::vector<int> steps = random_values<int>(sizeof(TypeParam) > 64 ? 49 : 2561, 0, 1000);
  device_vector<TypeParam> items = made_from<TypeParam>(running_totals(steps));
  thrust::adjacent_difference(items.begin(), items.end(), items.begin(), subtract_numbers());
  EXPECT_TRUE(holds(items, made_from<TypeParam>(steps)));
}

TEST(AdjacentDifference, UndoesAScanInPlaceAtTileBoundariesAndUnaligned) {
  for (const std::size_t size : lengths_around({2048, 4096, 8192})) {
    std::vector<int> steps = random_values<int>(size + 1, 0, 1000);
    steps[0] = 0;
    device_vector<int> items = running_totals(steps);
    thrust::adjacent_difference(items.begin() + 1, items.end(), items.begin() + 1);
    ASSERT_TRUE(holds(items, steps));
  }
}

struct read_through_pointer {
  const int* items;
  THRUST_HOST_DEVICE int operator()(int index) const { return items[index]; }
};

TEST(AdjacentDifference, WorksInPlaceThroughOtherIterators) {
  const std::vector<int> steps = random_values<int>(9001, 0, 1000);
  const std::vector<int> totals = running_totals(steps);
  device_vector<int> items(totals.rbegin(), totals.rend());
  thrust::adjacent_difference(items.rbegin(), items.rend(), items.rbegin());
  EXPECT_TRUE(holds(items, std::vector<int>(steps.rbegin(), steps.rend())));

  items = totals;
  const auto read = thrust::make_transform_iterator(thrust::counting_iterator<int>(0),
                                                    read_through_pointer{thrust::raw_pointer_cast(items.data())});
  thrust::adjacent_difference(read, read + 9001, items.begin());
  EXPECT_TRUE(holds(items, steps));
}

TEST(AdjacentDifference, SubtractsInTheInputsType) {
  const device_vector<unsigned char> bytes{5, 3};
  device_vector<int> output(2);
  thrust::adjacent_difference(bytes.begin(), bytes.end(), output.begin());
  EXPECT_TRUE(holds(output, {5, 254}));
}

}  // namespace transform_test

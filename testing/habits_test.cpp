// lanes: host
// Small habits of Thrust's interface that programs rely on.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/memory.h>
#include <thrust/random.h>
#include <thrust/reduce.h>
#include <thrust/reverse.h>

#include <climits>
#include <cmath>
#include <memory_resource>
#include <tuple>

namespace habits_test {

using testing::ElementsAre;

template <class Iterator>
std::vector<thrust::iterator_value_t<Iterator>> first_three(Iterator first) {
  return {first, first + 3};
}

TEST(DeductionGuides, GiveAVectorItsElementType) {
  const thrust::device_vector listed{1.5, 2.5};
  const thrust::host_vector copied = listed;
  const thrust::device_vector ranged(copied.begin(), copied.end());
  const thrust::device_vector repeated(2, 'x');
  const thrust::device_vector standard = std::vector{1L, 2L};
  const thrust::host_vector pooled(2, 7, std::pmr::polymorphic_allocator<int>());
  testing::StaticAssertTypeEq<decltype(copied), const thrust::host_vector<double>>();
  testing::StaticAssertTypeEq<decltype(ranged), const thrust::device_vector<double>>();
  testing::StaticAssertTypeEq<decltype(standard), const thrust::device_vector<long>>();
  testing::StaticAssertTypeEq<decltype(pooled)::allocator_type, std::pmr::polymorphic_allocator<int>>();
  EXPECT_EQ(ranged, (std::vector{1.5, 2.5}));
  EXPECT_EQ(repeated, (std::vector{'x', 'x'}));
}

TEST(DeductionGuides, GiveAnIteratorItsArguments) {
  int items[] = {1, 2, 3};
  int* const first = items;
  const thrust::negate<int> negate;
  *thrust::transform_output_iterator(first, negate) = 4;
  thrust::transform_input_output_iterator(first, negate, negate)[1] = 5;
  thrust::tabulate_output_iterator([&](std::ptrdiff_t index, int value) { items[index] = value; })[2] = 6;
  EXPECT_THAT(
      first_three(thrust::permutation_iterator(thrust::reverse_iterator(first + 3), thrust::counting_iterator(0))),
      ElementsAre(6, -5, -4));
}

TEST(StridedCounter, TakesAStrideOfAnySignOrSize) {
  EXPECT_THAT(first_three(thrust::make_counting_iterator(0, 2)), ElementsAre(0, 2, 4));
  EXPECT_THAT(first_three(thrust::make_counting_iterator<-3>(7U)), ElementsAre(7, 4, 1));
  EXPECT_THAT(first_three(thrust::make_counting_iterator(1.0, 0.25)), ElementsAre(1, 1.25, 1.5));
  EXPECT_THAT(first_three(thrust::make_counting_iterator(5, 0)), ElementsAre(5, 5, 5));
  EXPECT_THAT(first_three(thrust::make_counting_iterator(INT_MIN, INT_MAX)), ElementsAre(INT_MIN, -1, INT_MAX - 1));
}

TEST(StridedCounter, MeasuresInStrides) {
  const auto evens = thrust::make_counting_iterator(0, 2);
  EXPECT_EQ(thrust::reduce(thrust::host, evens, thrust::make_counting_iterator(8, 2)), 12);
  EXPECT_EQ(evens + 4, thrust::make_counting_iterator(6, 2) + 1);
  EXPECT_EQ(thrust::make_counting_iterator(1U, -3) - thrust::make_counting_iterator(7U, -3), 2);
  EXPECT_EQ(thrust::make_counting_iterator(0.3, 0.1) - thrust::make_counting_iterator(0.0, 0.1), 3);
  EXPECT_EQ((evens + 3).base(), 6);
}

TEST(Placeholders, WithAConstantCanBeDefaultConstructed) {
  const auto tripled = thrust::make_transform_iterator(thrust::counting_iterator(0), thrust::placeholders::_1 * 3);
  std::remove_const_t<decltype(tripled)> later;
  later = tripled + 2;
  EXPECT_EQ(*later, 6);
}

TEST(Swaps, ExchangeWhatAStandardTupleOfReferencesRefersTo) {
  int keys[] = {1, 2, 3};
  int values[] = {4, 5, 6};
  const auto rows = thrust::make_transform_iterator(thrust::counting_iterator(0),
                                                    [&](int index) { return std::tie(keys[index], values[index]); });
  thrust::reverse(thrust::host, rows, rows + 3);
  EXPECT_THAT(keys, ElementsAre(3, 2, 1));
  EXPECT_THAT(values, ElementsAre(6, 5, 4));
}

TEST(Swaps, OfVectorsWithUnequalAllocatorsThrowARuntimeError) {
  std::pmr::monotonic_buffer_resource pool;
  thrust::host_vector<int, std::pmr::polymorphic_allocator<int>> left(1, 7, &pool);
  thrust::host_vector<int, std::pmr::polymorphic_allocator<int>> right(2, 8);
  EXPECT_THROW(left.swap(right), std::runtime_error);
  EXPECT_THAT(left, ElementsAre(7));
}

TEST(Policies, RebindAnAllocatorOfVoid) {
  auto policy = thrust::device(thrust::device_allocator<void>());
  testing::StaticAssertTypeEq<decltype(policy.get_allocator()), thrust::device_allocator<char>&>();
  const auto buffer = thrust::get_temporary_buffer<int>(policy, 3);
  EXPECT_EQ(buffer.second, 3);
  thrust::return_temporary_buffer(policy, buffer.first, 3);
}

TEST(NormalDistribution, InvertsAsTheVendorsDoUnderAGpuCompiler) {
  thrust::minstd_rand engine(12345);
  thrust::normal_distribution<double> normal;
  EXPECT_NEAR((normal.operator()<thrust::minstd_rand, true>(engine)), -0.5903, 5e-5);
  EXPECT_NEAR((normal.operator()<thrust::minstd_rand, true>(engine)), 0.5995, 5e-5);
  for (const double y : {1.001, 1.0, 0.999, 0.5, 1e-3, 1e-10, 5e-20, 1e-307}) {
    EXPECT_NEAR(std::erfc(thrust::detail::solve_erfc(y)) / y, 1, 1e-12) << y;
  }
}

}  // namespace habits_test

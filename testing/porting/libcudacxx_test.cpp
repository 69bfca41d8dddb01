// lanes: hip
// Code that is written in libcu++'s names. Under nvcc these are the toolkit's own types, and elsewhere aliases.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/reverse.h>
#include <thrust/transform.h>

#include <climits>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/iterator>
#include <cuda/std/algorithm>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/complex>
#include <cuda/std/cstdlib>
#include <cuda/std/functional>
#include <cuda/std/iterator>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/utility>
#include <nv/target>
#include <vector>

namespace libcudacxx_test {

using testing::ElementsAre;
using int_and_float = cuda::std::tuple<int, float>;

template <class T>
std::vector<T> on_host(const thrust::device_vector<T>& items) {
  const thrust::host_vector<T> copy = items;
  return {copy.begin(), copy.end()};
}

TEST(LibcudacxxTuples, EitherGetReadsEitherTuple) {
  thrust::tuple<int, float> ours(1, 2.5F);
  int_and_float theirs(3, 4.5F);
  cuda::std::get<0>(ours) += 10;
  thrust::get<0>(theirs) += 10;
  EXPECT_EQ(thrust::get<0>(ours), 11);
  EXPECT_EQ(cuda::std::get<0>(theirs), 13);
  EXPECT_EQ(cuda::std::get<1>(thrust::make_pair(5, 6)), 6);
  EXPECT_EQ(thrust::get<1>(cuda::std::make_pair(7, 8)), 8);
  EXPECT_EQ(cuda::std::get<1>(cuda::std::array<int, 2>{9, 10}), 10);
  static_assert(cuda::std::tuple_size_v<const decltype(ours)> == 2);
  static_assert(std::is_same_v<cuda::std::tuple_element_t<1, decltype(ours)>, float>);
  EXPECT_EQ(cuda::std::apply(cuda::std::minus<>(), thrust::make_tuple(7, 2)), 5);
}

TEST(LibcudacxxTuples, ConvertAssignAndCompareBothWays) {
  const thrust::tuple<long, double> ours = int_and_float(1, 2.5F);
  cuda::std::tuple<long, double> theirs = ours;
  EXPECT_TRUE(ours == theirs && theirs == ours && ours <= theirs && theirs >= ours);
  theirs = thrust::make_tuple(1, 3.5F);
  EXPECT_TRUE(ours != theirs && ours < theirs && theirs > ours);

  const thrust::pair<long, int> our_pair = cuda::std::make_pair(4, 5);
  const cuda::std::pair<long, long> their_pair = our_pair;
  EXPECT_TRUE(our_pair == their_pair && their_pair.second == 5);

  int first = 0;
  int second = 0;
  cuda::std::tie(first, second) = thrust::make_pair(1, 2);
  EXPECT_EQ(10 * first + second, 12);
  cuda::std::tie(first, second) = thrust::make_tuple(3, 4);
  EXPECT_EQ(10 * first + second, 34);
  thrust::tie(first, second) = cuda::std::make_tuple(5, 6);
  EXPECT_EQ(10 * first + second, 56);
}

TEST(LibcudacxxTuples, AreJoinedAndForwarded) {
  int referred = 1;
  auto joined = cuda::std::tuple_cat(cuda::std::tie(referred), cuda::std::make_pair(2, 3.5), cuda::std::tuple('x'));
  static_assert(std::is_same_v<decltype(joined), cuda::std::tuple<int&, int, double, char>>);
  referred = 9;
  EXPECT_TRUE(joined == cuda::std::make_tuple(9, 2, 3.5, 'x'));
  static_assert(std::is_same_v<decltype(cuda::std::forward_as_tuple(referred, 2)), cuda::std::tuple<int&, int&&>>);
  EXPECT_THAT(cuda::std::make_from_tuple<std::vector<int>>(cuda::std::forward_as_tuple(2U, referred)),
              ElementsAre(9, 9));
}

struct swap_members {
  __host__ __device__ int_and_float operator()(const int_and_float& row) const {
    return {static_cast<int>(cuda::std::get<1>(row)), static_cast<float>(cuda::std::get<0>(row))};
  }
};

TEST(LibcudacxxTuples, AreTheRowsOfAZip) {
  thrust::device_vector<int> whole{1, 2};
  thrust::device_vector<float> other{7, 8};
  auto iterators = cuda::std::make_tuple(whole.begin(), other.begin());
  const thrust::zip_iterator<decltype(iterators)> rows = thrust::make_zip_iterator(iterators);
  thrust::transform(rows, rows + 2, rows, swap_members());
  EXPECT_THAT(on_host(whole), ElementsAre(7, 8));
  EXPECT_THAT(on_host(other), ElementsAre(1, 2));

  rows[0] = int_and_float(5, 6.0F);
  const int_and_float row = rows[0];
  EXPECT_TRUE(row == int_and_float(5, 6.0F));
  EXPECT_EQ(thrust::make_zip_iterator(whole.end(), other.end()) - rows, 2);
}

TEST(LibcudacxxTuples, OfReferencesSwapWhatTheyReferTo) {
  int keys[] = {1, 2, 3};
  int values[] = {4, 5, 6};
  const auto rows = thrust::make_transform_iterator(
      cuda::counting_iterator<int>(0), [&](int index) { return cuda::std::tie(keys[index], values[index]); });
  thrust::reverse(thrust::host, rows, rows + 3);
  EXPECT_THAT(keys, ElementsAre(3, 2, 1));
  EXPECT_THAT(values, ElementsAre(6, 5, 4));
}

// So that a sort by them is a radix sort.
static_assert(std::is_same_v<thrust::detail::device_functor_t<cuda::std::greater<int>>, thrust::greater<int>>);
static_assert(std::is_same_v<thrust::detail::device_functor_t<cuda::std::less<>>, thrust::less<>>);

using device_iterator = thrust::device_vector<int>::iterator;
static_assert(
    std::is_same_v<thrust::iterator_system_t<cuda::std::reverse_iterator<device_iterator>>, thrust::device_system_tag>);
static_assert(
    std::is_same_v<thrust::iterator_system_t<cuda::std::move_iterator<device_iterator>>, thrust::device_system_tag>);
static_assert(std::is_same_v<thrust::iterator_system_t<cuda::std::reverse_iterator<int*>>, thrust::host_system_tag>);
static_assert(std::is_same_v<thrust::iterator_system_t<cuda::counting_iterator<int>>, thrust::any_system_tag>);
static_assert(std::is_same_v<thrust::iterator_system_t<cuda::discard_iterator>, thrust::any_system_tag>);
static_assert(
    std::is_same_v<thrust::iterator_system_t<std::vector<cuda::maximum<int>>::iterator>, thrust::host_system_tag>);
static_assert(std::is_same_v<cuda::std::iter_value_t<device_iterator>, int>);

struct row_product {
  template <class Row>
  __device__ int operator()(const Row& row) const {
    return cuda::std::get<0>(row) * cuda::std::get<1>(row);
  }
};

TEST(LibcudacxxIterators, RunOnTheDeviceWithoutAPolicy) {
  thrust::device_vector<int> items{5, 6, 7};
  const auto rows = cuda::make_zip_iterator(cuda::counting_iterator(1), cuda::std::make_reverse_iterator(items.end()));
  const auto products = cuda::make_transform_iterator(rows, cuda::proclaim_return_type<int>(row_product()));
  thrust::device_vector<int> larger(3);
  const auto end =
      thrust::transform(products, products + 3, cuda::constant_iterator<int>(10), larger.begin(), cuda::maximum<int>());
  EXPECT_THAT(on_host(larger), ElementsAre(10, 12, 15));
  EXPECT_EQ(cuda::std::distance(larger.begin(), end), 3);
}

__host__ __device__ int where_it_runs() {
  int place = 0;
  NV_IF_TARGET(NV_IS_DEVICE, (place += 1;), (place += 2;))
  NV_IF_TARGET(NV_IS_HOST, (place += 10;))
  NV_DISPATCH_TARGET(NV_NO_TARGET, (place += 100;), NV_PROVIDES_SM_50, (place += 200;), NV_ANY_TARGET, (place += 300;))
  return place;
}

struct halves {
  int low;
  int high;
};

__global__ void use_vocabulary(cuda::std::span<int> results) {
  cuda::std::optional<int> maybe;
  results[0] = maybe.value_or(-1);
  maybe = 4;
  int other = 5;
  cuda::std::swap(*maybe, other);
  results[1] = cuda::std::exchange(other, 6) + 10 * *maybe;
  results[2] = cuda::std::invoke(&halves::high, halves{7, 8}) + cuda::std::invoke(cuda::std::negate(), 1);
  results[3] = cuda::std::not_fn(cuda::std::less<int>())(2, cuda::std::identity()(other)) ? 0 : 1;
  results[4] = static_cast<int>(cuda::std::norm(cuda::std::complex<float>(3, 4))) + cuda::std::abs(-1);
  results[5] = cuda::std::min(cuda::std::numeric_limits<int>::max(), cuda::ceil_div(7, 2));
  results.back() = where_it_runs();
}

TEST(LibcudacxxVocabulary, IsDeviceCode) {
  thrust::device_vector<int> results(7);
  hipLaunchKernelGGL(use_vocabulary, dim3(1), dim3(1), 0, nullptr,
                     cuda::std::span<int>(results.data().get(), results.size()));
  EXPECT_THAT(on_host(results), ElementsAre(-1, 54, 7, 1, 26, 4, 201));
  EXPECT_EQ(where_it_runs(), 312);
}

TEST(LibcudacxxVocabulary, SpansViewArraysAndTheirParts) {
  int items[] = {1, 2, 3, 4};
  const cuda::std::span whole(items);
  static_assert(decltype(whole)::extent == 4);
  const cuda::std::span<const int> middle = whole.subspan(1, 2);
  EXPECT_THAT(std::vector<int>(middle.begin(), middle.end()), ElementsAre(2, 3));
  EXPECT_EQ(whole.subspan(1).size_bytes(), 3 * sizeof(int));
  EXPECT_EQ(10 * whole.first(2).back() + whole.last(2).front(), 23);
  EXPECT_EQ(*cuda::std::span<int>(items, items + 3).rbegin(), 3);
}

TEST(LibcudacxxVocabulary, MdspansIndexInEitherOrder) {
  int items[] = {0, 1, 2, 3, 4, 5};
  const cuda::std::mdspan by_rows(+items, 2, 3);
  using shape = cuda::std::extents<int, 2, cuda::std::dynamic_extent>;
  const cuda::std::mdspan<const int, shape, cuda::std::layout_left> by_columns(items, 3);
  EXPECT_EQ(by_rows(1, 0), 3);
  EXPECT_EQ(by_columns(1, 0), 1);
  EXPECT_EQ(by_columns(0, 2), 4);
  EXPECT_EQ(by_columns.size(), 6U);
  EXPECT_EQ(cuda::std::mdspan(+items, shape(2, 3)).stride(0), 3);
  EXPECT_EQ(cuda::std::mdspan(+items, cuda::std::extents(3, 2)).extent(1), 2U);
}

TEST(LibcudacxxVocabulary, CountsAndRoundsIntegers) {
  constexpr unsigned char byte = 0b00101100;
  EXPECT_EQ(cuda::std::popcount(byte), 3);
  EXPECT_EQ(cuda::std::countl_zero(byte), 2);
  EXPECT_EQ(cuda::std::countr_zero(byte), 2);
  EXPECT_EQ(cuda::std::countl_zero(0U) + cuda::std::countr_zero(0ULL), 96);
  EXPECT_EQ(cuda::std::countl_one(0xE0000003U) * cuda::std::countr_one(0xE0000003U), 6);
  EXPECT_EQ(cuda::std::bit_floor(byte) + cuda::std::bit_ceil(byte), 96);
  EXPECT_EQ(cuda::std::bit_ceil(0U) + cuda::std::bit_ceil(8U) + cuda::std::bit_floor(0U), 9U);
  EXPECT_TRUE(cuda::std::has_single_bit(1ULL << 40) && !cuda::std::has_single_bit(0U));
  EXPECT_EQ(cuda::std::bit_cast<unsigned>(1.0F), 0x3F800000U);
  EXPECT_EQ(cuda::ceil_div(INT_MAX, 2), 1 << 30);
  EXPECT_EQ(cuda::round_up(9, 4) + cuda::round_down(9, 4) + cuda::round_up(8, 4), 28);
}

}  // namespace libcudacxx_test

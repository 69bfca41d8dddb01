// lanes: device
// Iterators and items that offer less than the standard asks for, and that Thrust accepts.
#include <thrust/adjacent_difference.h>
#include <thrust/copy.h>
#include <thrust/fill.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/scatter.h>

#include <iterator>

#include "testing/support/cases.h"

namespace unusual_iterators_test {

using testing::ElementsAre;

/// It can be indexed and advanced by any step, but has no `+=`, no distance and no comparison.
struct every_other {
  using iterator_category = std::output_iterator_tag;
  using value_type = void;
  using difference_type = void;
  using pointer = void;
  using reference = void;

  int* at;

  THRUST_HOST_DEVICE int& operator*() const { return *at; }
  THRUST_HOST_DEVICE int& operator[](long long index) const { return at[2 * index]; }
  THRUST_HOST_DEVICE every_other& operator++() { return *this = *this + 1; }
  THRUST_HOST_DEVICE every_other operator+(long long steps) const { return {at + 2 * steps}; }
};

static_assert(!thrust::detail::is_random_access_v<std::back_insert_iterator<std::vector<int>>>);
static_assert(!thrust::detail::is_random_access_v<
              thrust::transform_output_iterator<thrust::negate<int>, std::back_insert_iterator<std::vector<int>>>>);

TEST(BareOutputIterator, IsWrittenInParallel) {
  const thrust::device_vector<int> items{2, 0, 1};
  thrust::device_vector<int> out(5, -1);
  const every_other result{out.data().get()};
  const auto written = [&] { return thrust::host_vector<int>(out); };

  EXPECT_EQ(thrust::copy(thrust::device, items.begin(), items.end(), result).at, result.at + 6);
  EXPECT_THAT(written(), ElementsAre(2, -1, 0, -1, 1));
  thrust::adjacent_difference(thrust::device, items.begin(), items.end(), result);
  EXPECT_THAT(written(), ElementsAre(2, -1, -2, -1, 1));
  thrust::scatter(thrust::device, items.begin(), items.end(), items.begin(), result);
  EXPECT_THAT(written(), ElementsAre(0, -1, 1, -1, 2));
}

struct column {
  int rows = 3;

  column() = default;
  column(const column&) = delete;
  column& operator=(const column&) = delete;
};

struct rows_of {
  THRUST_HOST_DEVICE int& operator()(column& item) const { return item.rows; }
};

struct rows_squared {
  THRUST_HOST_DEVICE int operator()(const column& left, const column& right) const { return left.rows * right.rows; }
};

TEST(UncopyableItems, AreReadAndWrittenWhereTheyLie) {
  thrust::device_vector<column> columns(4);
  thrust::fill_n(thrust::make_transform_iterator(columns.begin(), rows_of()), 1, 5);
  EXPECT_EQ(
      thrust::inner_product(columns.begin(), columns.end(), columns.begin(), 0, thrust::plus<int>(), rows_squared()),
      25 + 9 + 9 + 9);
}

}  // namespace unusual_iterators_test

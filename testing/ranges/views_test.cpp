// lanes: device
#include <thrust/execution_policy.h>
#include <thrust/ranges.h>

#include <array>
#include <cstdint>
#include <limits>
#include <numeric>

#include "testing/support/values.h"

namespace views_test {

using namespace support;
using testing::StrEq;
using testing::ThrowsMessage;
using thrust::device_vector;
namespace ranges = thrust::ranges;
namespace views = thrust::views;
using Ints = std::vector<int>;

/// The view's items, as the device reads them.
template <class View>
Ints items_of(const View& view) {
  device_vector<int> items(view.size());
  ranges::copy(view, items);
  return to_host(items);
}

Ints every(std::size_t step, const Ints& values) {
  Ints kept;
  for (std::size_t i = 0; i < values.size(); i += step) kept.push_back(values[i]);
  return kept;
}

/// Like a lambda with a capture, it has no default constructor and no assignment.
struct plus_constant {
  const int constant;
  THRUST_HOST_DEVICE int operator()(int item) const { return item + constant; }
};

struct product {
  template <class Pair>
  THRUST_HOST_DEVICE int operator()(const Pair& pair) const {
    const auto& [left, right] = pair;
    return static_cast<int>(left) * right;
  }
};

struct shift_of {
  THRUST_HOST_DEVICE unsigned& operator()(affine& map) const { return map.shift; }
};

struct add_index {
  template <class Pair>
  THRUST_HOST_DEVICE void operator()(Pair pair) const {
    thrust::get<1>(pair) += static_cast<int>(thrust::get<0>(pair));
  }
};

TEST(Views, HoldWhatPlainLoopsGive) {
  for (const std::size_t size : few_lengths()) {
    SCOPED_TRACE(size);
    const Ints values = random_values<int>(size, -99, 99);
    const device_vector<int> items = values;
    Ints expected(size);

    std::transform(values.begin(), values.end(), expected.begin(), plus_constant{7});
    ASSERT_TRUE(same_items(items_of(items | views::transform(plus_constant{7})), expected));
    ASSERT_TRUE(same_items(items_of(items | views::reverse), Ints(values.rbegin(), values.rend())));
    std::iota(expected.begin(), expected.end(), -3);
    ASSERT_TRUE(same_items(items_of(views::iota(-3, static_cast<int>(size) - 3)), expected));
    for (std::size_t i = 0; i < size; ++i) expected[i] = static_cast<int>(i) * values[i];
    ASSERT_TRUE(same_items(items_of(items | views::enumerate | views::transform(product())), expected));

    for (const std::size_t count : {std::size_t{0}, std::size_t{1}, std::size_t{3}, size, size + 1, SIZE_MAX}) {
      SCOPED_TRACE(count);
      const auto cut = values.begin() + static_cast<std::ptrdiff_t>(std::min(count, size));
      ASSERT_TRUE(same_items(items_of(items | views::take(count)), Ints(values.begin(), cut)));
      ASSERT_TRUE(same_items(items_of(items | views::drop(count)), Ints(cut, values.end())));
      if (count == 0) continue;
      ASSERT_TRUE(same_items(items_of(items | views::stride(count)), every(count, values)));
    }
  }
}

TEST(Views, ComposeAsCallsAndBeforeTheyHaveARange) {
  const device_vector<int> items{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  const auto pipeline = views::drop(1) | views::stride(3) | (views::reverse | views::take(2));
  EXPECT_EQ(items_of(items | pipeline), (Ints{7, 4}));
  EXPECT_EQ(items_of(pipeline(items)), (Ints{7, 4}));
  EXPECT_EQ(items_of(views::take(views::reverse(views::stride(views::drop(items, 1), 3)), 2)), (Ints{7, 4}));
  EXPECT_EQ(views::transform(items, std::negate<>())[4], -4);
}

TEST(Views, ZipEndsWithItsShortestRange) {
  const device_vector<int> longer{1, 2, 3, 4};
  const device_vector<int> shorter{10, 20};
  const auto backwards = views::reverse | views::transform(thrust::make_zip_function(thrust::minus<int>()));
  EXPECT_EQ(items_of(views::zip(longer, shorter) | backwards), (Ints{-18, -9}));
  EXPECT_EQ(items_of(views::zip(shorter, longer) | backwards), (Ints{18, 9}));
  EXPECT_TRUE(views::zip(longer, shorter, views::iota(0, 0)).empty());
}

TEST(Views, AreWrittenThrough) {
  device_vector<int> items(6, 0);
  ranges::copy(views::iota(1, 4), items | views::reverse | views::stride(2));
  EXPECT_TRUE(holds(items, {0, 3, 0, 2, 0, 1}));
  ranges::for_each(items | views::enumerate | views::drop(4), add_index());
  EXPECT_TRUE(holds(items, {0, 3, 0, 2, 4, 6}));

  device_vector<affine> maps(3, affine{5, 9});
  const auto shifts = maps | views::transform(shift_of());
  ranges::sequence(shifts, 1U);
  shifts[1] = 8U;
  EXPECT_TRUE(holds(maps, {{5, 1}, {5, 8}, {5, 3}}));
}

TEST(Views, OfHostRangesStayOnTheHost) {
  std::array<int, 3> keys{3, 1, 2};
  std::vector<std::string> names{"three", "one", "two", "spare"};
  ranges::sort(views::zip(keys, names));
  EXPECT_THAT(names, testing::ElementsAre("one", "two", "three", "spare"));

  const int offsets[] = {5, 6, 7};
  Ints seen;
  for (const auto [index, offset] : offsets | views::enumerate) seen.push_back(static_cast<int>(index) * offset);
  EXPECT_EQ(seen, (Ints{0, 6, 14}));
}

TEST(Views, ReachTheEndsOfTheirTypes) {
  constexpr auto most = std::numeric_limits<std::ptrdiff_t>::max();
  const auto evens = views::iota(0, most) | views::stride(2);
  EXPECT_EQ(evens.size(), std::size_t{1} << 62);
  EXPECT_EQ((evens | views::reverse)[0], most - 1);
  EXPECT_EQ((evens | views::drop(3) | views::take(1))[0], 6);
  EXPECT_EQ(views::iota(std::int8_t{-128}, std::int8_t{127}).size(), 255U);
  EXPECT_EQ(views::iota(SIZE_MAX - 1, SIZE_MAX)[0], SIZE_MAX - 1);
}

TEST(Views, RefuseBadNumbers) {
  const auto refuses = [](const char* message) { return ThrowsMessage<std::invalid_argument>(StrEq(message)); };
  EXPECT_THAT([] { return views::take(-1); }, refuses("thrust::views::take: the count is -1, but must be at least 0"));
  EXPECT_THAT([] { return views::stride(0U); },
              refuses("thrust::views::stride: the step is 0, but must be at least 1"));
  EXPECT_THROW(static_cast<void>(views::drop(-1)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(views::stride(-2)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(views::iota(3, 2)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(views::iota(-1, SIZE_MAX)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(views::iota(0, SIZE_MAX)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(views::iota(INT64_MIN, INT64_MAX)), std::invalid_argument);
  int items[2] = {};
  EXPECT_THROW(ranges::subrange(items + 2, items + 1), std::invalid_argument);
  EXPECT_THROW(ranges::subrange(items + 0, -1), std::invalid_argument);
}

struct sum_of_row {
  ranges::subrange<const int*> matrix;
  std::size_t width;

  THRUST_HOST_DEVICE int operator()(std::size_t row) const {
    int sum = 0;
    for (const int item : ranges::subrange(matrix.begin() + row * width, width)) sum += item;
    return sum;
  }
};

TEST(Subrange, IsASpanOfDeviceMemoryAlsoInAKernel) {
  const device_vector<int> matrix{1, 2, 3, 4, 5, 6};
  const ranges::subrange raw(thrust::raw_pointer_cast(matrix.data()), matrix.size());
  EXPECT_EQ(ranges::reduce(thrust::device, raw), 21);
  EXPECT_EQ(items_of(views::iota(0, raw.size() / 3) | views::transform(sum_of_row{raw, 3})), (Ints{6, 15}));
}

TEST(Pipeline, IntoReduceIsTheWorkOfOneTransformReduce) {
  for (const std::size_t size : {std::size_t{100}, std::size_t{100003}}) {
    const Ints values = random_values<int>(size, -99, 99);
    const device_vector<int> items = values;
    const int expected =
        std::inner_product(values.begin() + 1, values.end(), values.begin(), 0) + 7 * static_cast<int>(size - 1);
    const auto by_views = [&] {
      return ranges::reduce(views::zip(items | views::drop(1), items) | views::transform(product()) | views::reverse |
                            views::transform(plus_constant{7}));
    };
    EXPECT_EQ(by_views(), expected);

#if RAMJET_ON_EMULATOR
    using ramjet::emulator::call_kind;
    const auto count_calls = [](call_kind kind, const auto& work) {
      work();  // so that scratch is at hand
      const std::size_t before = ramjet::emulator::call_count(kind);
      work();
      return ramjet::emulator::call_count(kind) - before;
    };
    const auto by_hand = [&] {
      return thrust::transform_reduce(items.begin() + 1, items.end(), plus_constant{7}, 0, thrust::plus<int>());
    };
    EXPECT_GT(count_calls(call_kind::launch, by_views), 0U);
    for (const call_kind kind : {call_kind::launch, call_kind::allocation, call_kind::copy, call_kind::wait}) {
      EXPECT_EQ(count_calls(kind, by_views), count_calls(kind, by_hand)) << "kind " << static_cast<int>(kind);
    }
#endif
  }
}

}  // namespace views_test

// lanes: device
// The promises about values: accumulators, working in place, operators' arguments, any value type and proxies. Each
// small pattern is also repeated over many tiles.
#define RAMJET_IGNORE_NARROW_INIT
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cstring>
#include <numeric>

#include "testing/support/values.h"

namespace values_test {

using namespace support;
using thrust::device_vector;

std::vector<std::size_t> repeats() { return {1, 13, 205, runs_fast() ? 400003U : 5003U}; }

template <class T>
std::vector<T> repeated(std::initializer_list<T> pattern, std::size_t times) {
  std::vector<T> items;
  for (; times > 0; --times) items.insert(items.end(), pattern);
  return items;
}

TEST(Accumulator, IsTheTypeOfInit) {
  const device_vector<signed char> hundreds(4, 100);
  device_vector<int> sums(4);
  thrust::exclusive_scan(hundreds.begin(), hundreds.end(), sums.begin(), 0);
  EXPECT_TRUE(holds(sums, {0, 100, 200, 300}));
  for (const std::size_t times : repeats()) {
    const device_vector<std::uint32_t> items(8 * times, 1U << 30);
    EXPECT_EQ(thrust::reduce(items.begin(), items.end(), std::uint64_t{0}), 8589934592 * times);
  }
}

TEST(NarrowInit, GivesWhatTheStandardGivesOnceItsWarningIsSilenced) {
  const device_vector<long long> items{(1LL << 32) + 3, 4000000000, 1};
  device_vector<long long> sums(3);
  thrust::exclusive_scan(items.begin(), items.begin() + 2, sums.begin(), 0);
  EXPECT_TRUE(holds(sums, {0, 3, 0}));
  thrust::exclusive_scan(items.begin(), items.end(), sums.begin(), 0);
  EXPECT_TRUE(holds(sums, {0, 3, -294967293}));
}

struct is_multiple_of_3 {
  THRUST_HOST_DEVICE bool operator()(int item) const { return item % 3 == 0; }
};

TEST(InPlace, ScansOverTheKeysAndRemoves) {
  for (const std::size_t times : repeats()) {
    device_vector<int> keys = repeated({5, 5, 5, 8, 8}, times);
    const device_vector<int> values = repeated({1, 2, 3, 4, 5}, times);
    thrust::exclusive_scan_by_key(keys.begin(), keys.end(), values.begin(), keys.begin());
    EXPECT_TRUE(holds(keys, repeated({0, 1, 3, 0, 4}, times)));

    device_vector<int> items = repeated({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, times);
    EXPECT_TRUE(holds(items, thrust::remove_if(items.begin(), items.end(), is_multiple_of_3()),
                      repeated({1, 2, 4, 5, 7, 8}, times)));
  }
}

template <class T>
void expect_shifts_down() {
  for (const std::size_t times : repeats()) {
    for (const std::ptrdiff_t shift : {0, 1, 4}) {
      std::vector<T> expected = made_from<T>(random_values<int>(5 * times, 0, 999));
      device_vector<T> items = expected;
      EXPECT_EQ(thrust::copy(items.begin() + shift, items.end(), items.begin()), items.end() - shift);
      if (shift > 0) std::copy(expected.begin() + shift, expected.end(), expected.begin());
      EXPECT_TRUE(holds(items, expected));
    }
  }
}

TEST(InPlace, CopiesToTheSameOrAnEarlierPlace) {
  expect_shifts_down<int>();
  expect_shifts_down<guarded>();
}

TEST(OperatorOrder, IsThatOfTheInput) {
  device_vector<affine> maps{{2, 1}, {3, 0}, {1, 5}};
  EXPECT_EQ(thrust::reduce(exact_policy, maps.begin(), maps.end(), affine(), then()), (affine{6, 8}));
  thrust::inclusive_scan(maps.begin(), maps.end(), maps.begin(), then());
  EXPECT_TRUE(holds(maps, {{2, 1}, {6, 3}, {6, 8}}));
}

/// Of two indices into three weights, the one with the lighter.
struct lighter {
  const int* weights;

  THRUST_HOST_DEVICE int operator()(int left, int right) const {
    if (left < 0 || left > 2 || right < 0 || right > 2) thrust::detail::stop_kernel();
    return weights[right] < weights[left] ? right : left;
  }
};

TEST(RealArguments, AreAllThatAnOperatorSees) {
  device_vector<int> item{42};
  device_vector<int> calls{0};
  thrust::inclusive_scan(exact_policy, item.begin(), item.end(), item.begin(),
                         noticing<thrust::plus<int>>{{}, calls.data().get()});
  EXPECT_EQ(item[0], 42);
  EXPECT_EQ(calls[0], 0);

  const device_vector<int> weights{7, 3, 5};
  for (const std::size_t times : repeats()) {
    const device_vector<int> keys = repeated({4, 4, 4, 6, 6, 6}, times);
    const device_vector<int> indices = repeated({0, 1, 2}, 2 * times);
    device_vector<int> lightest(2 * times);
    thrust::reduce_by_key(exact_policy, keys.begin(), keys.end(), indices.begin(), thrust::discard_iterator<>(),
                          lightest.begin(), thrust::equal_to<int>(), lighter{weights.data().get()});
    EXPECT_TRUE(holds(lightest, std::vector<int>(2 * times, 1)));
  }
}

struct reciprocal {
  THRUST_HOST_DEVICE float operator()(int index) const { return 1.0F / static_cast<float>(1 + index % 97); }
};

TEST(Repeatable, AreTheBitsOfFloatingSums) {
  device_vector<float> items(runs_fast() ? 1000000 : 60000);
  thrust::tabulate(exact_policy, items.begin(), items.end(), reciprocal());
  device_vector<float> sums(items.size());
  std::set<std::vector<float>> outputs;
  for (int run = 0; run < (runs_fast() ? 50 : 8); ++run) {
    thrust::inclusive_scan(exact_policy, items.begin(), items.end(), sums.begin());
    std::vector<float> output = to_host(sums);
    output.push_back(thrust::reduce(exact_policy, items.begin(), items.end()));
    outputs.insert(std::move(output));
  }
  EXPECT_EQ(outputs.size(), 1U);
}

TEST(AnyValueType, IsSortedWhole) {
  using Large = record<1024>;
  device_vector<int> keys{3, 1, 2};
  device_vector<Large> records = made_from<Large>({'a', 'b', 'c'});
  thrust::sort_by_key(keys.begin(), keys.end(), records.begin());
  EXPECT_TRUE(holds(records, made_from<Large>({'b', 'c', 'a'})));

  device_vector<record<4>> made = made_from<record<4>>({6, 2});
  thrust::sort(made.begin(), made.end());
  EXPECT_TRUE(holds(made, made_from<record<4>>({2, 6})));
}

TEST(Proxies, AreInputsAndOutputsAlsoWhenNested) {
  for (const std::size_t times : repeats()) {
    device_vector<int> left = repeated({1, 2, 3, 4}, times);
    device_vector<int> right = repeated({5, 6, 7, 8}, times);
    const auto nested = thrust::make_zip_iterator(left.begin(), thrust::make_zip_iterator(right.begin()));
    thrust::reverse(nested, nested + (left.end() - left.begin()));
    EXPECT_TRUE(holds(left, repeated({4, 3, 2, 1}, times)));
    EXPECT_TRUE(holds(right, repeated({8, 7, 6, 5}, times)));

    const device_vector<int> keys = repeated({1, 1, 2}, times);
    const device_vector<int> values = repeated({3, 4, 5}, times);
    device_vector<int> sums(2 * times);
    thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), thrust::make_discard_iterator(),
                          thrust::make_transform_output_iterator(sums.begin(), twice()));
    EXPECT_TRUE(holds(sums, repeated({14, 10}, times)));
  }
}

// nvcc lets no such lambda stand in a test's body. Without `-> double`, it gives the error that
// must_not_compile/device_lambda_hides_its_result.cpp expects.
double sum_of_halves(const device_vector<int>& items) {
  const auto halves =
      thrust::make_transform_iterator(items.begin(), [] __device__(int x) -> double { return x / 2.0; });
  return thrust::reduce(halves, halves + 3);
}

TEST(Proxies, KeepTheResultTypeOfADeviceLambda) { EXPECT_EQ(sum_of_halves({1, 2, 4}), 3.5); }

TEST(WaveSize, MakesNoDifference) {
  for (const int length : {31, 32, 33, 63, 64, 65}) {
    device_vector<int> items(static_cast<std::size_t>(length), 1);
    thrust::inclusive_scan(items.begin(), items.end(), items.begin());
    EXPECT_EQ(items.back(), length);
  }
}

TEST(WithoutThrustDebug, AnIteratorIsJustAPointer) { EXPECT_EQ(sizeof(device_vector<int>::iterator), sizeof(int*)); }

}  // namespace values_test

// lanes: device
// Zips, device_references and other proxies as inputs, outputs and values.
#include <thrust/binary_search.h>
#include <thrust/gather.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/unique.h>

#include <complex>
#include <random>

#include "testing/support/values.h"

namespace proxy_test {

using namespace support;
using thrust::device_vector;
using Pair = thrust::tuple<int, int>;
using Pairs = std::vector<Pair>;

struct first_is_odd {
  THRUST_HOST_DEVICE bool operator()(const Pair& pair) const { return thrust::get<0>(pair) % 2 != 0; }
};

/// Needs both arguments to be of one type.
struct greater_one {
  template <class T>
  THRUST_HOST_DEVICE T operator()(const T& left, const T& right) const {
    return left < right ? right : left;
  }
};

class AZip : public testing::Test {
 protected:
  const device_vector<Pair> pairs{{1, 5}, {2, 6}, {3, 7}};
  device_vector<int> left = device_vector<int>(4);
  device_vector<int> right = device_vector<int>(4);
  const decltype(thrust::make_zip_iterator(left.begin(), right.begin())) zip{left.begin(), right.begin()};
};

TEST_F(AZip, TakesTuplesFromAnAlgorithm) {
  EXPECT_EQ(to_host(zip, thrust::copy_if(pairs.begin(), pairs.end(), zip, first_is_odd())), (Pairs{{1, 5}, {3, 7}}));
  EXPECT_EQ(to_host(zip, thrust::merge(pairs.begin(), pairs.end(), pairs.begin(), pairs.begin() + 1, zip)),
            (Pairs{{1, 5}, {1, 5}, {2, 6}, {3, 7}}));
  EXPECT_EQ(to_host(zip, thrust::unique(zip, zip + 4)), to_host(pairs));
  const device_vector<int> map{2, 0};
  EXPECT_EQ(to_host(zip, thrust::gather(map.begin(), map.end(), pairs.begin(), zip)), (Pairs{{3, 7}, {1, 5}}));
  std::vector<int> on_host(6);
  thrust::copy(pairs.begin(), pairs.end(), thrust::make_zip_iterator(on_host.begin(), on_host.begin() + 3));
  EXPECT_EQ(on_host, (std::vector<int>{1, 2, 3, 5, 6, 7}));
}

TEST_F(AZip, IsRearrangedInPlace) {
  const auto end = thrust::copy(pairs.begin(), pairs.end(), zip);
  EXPECT_EQ(thrust::stable_partition(zip, end, first_is_odd()), zip + 2);
  EXPECT_EQ(to_host(zip, end), (Pairs{{1, 5}, {3, 7}, {2, 6}}));
  thrust::shuffle(zip, end, std::minstd_rand());
  EXPECT_EQ(sorted(to_host(zip, end)), to_host(pairs));
  EXPECT_EQ(thrust::reduce(zip, end, Pair(), greater_one()), Pair(3, 7));
  EXPECT_EQ(thrust::count(zip, end, zip[1]), 1);
}

TEST(AnElementAsTheValue, IsReadOnceBeforeTheAlgorithmRuns) {
  device_vector<int> items(20000, 4);
  thrust::host_vector<int> on_host{3, 4, 4};
  EXPECT_EQ(thrust::count(on_host.begin(), on_host.end(), items[0]), 2);
  EXPECT_EQ(thrust::lower_bound(on_host.begin(), on_host.end(), items[0]), on_host.begin() + 1);
  const device_vector<int> replacement{9};
  thrust::replace(items.begin(), items.end(), static_cast<const device_vector<int>&>(items)[0], replacement[0]);
  EXPECT_TRUE(holds(items, std::vector<int>(20000, 9)));
  EXPECT_EQ(thrust::remove(items.begin(), items.end(), items[0]), items.begin());
}

TEST(StandardTypes, LiveInADeviceVector) {
  const device_vector<std::complex<float>> numbers(2);
  const device_vector<std::pair<int, int>> pairs(2);
  EXPECT_TRUE(holds(numbers, {0, 0}));
  EXPECT_TRUE(holds(pairs, {{0, 0}, {0, 0}}));
}

TEST(AnOutputWithNoValueType, TakesASequence) {
  device_vector<int> items(3);
  thrust::sequence(thrust::make_transform_output_iterator(items.begin(), twice()),
                   thrust::make_transform_output_iterator(items.end(), twice()));
  EXPECT_TRUE(holds(items, {0, 2, 4}));
}

TEST(ATemporaryArray, IsMadeInEachWayThatProgramsUse) {
  using Array = thrust::detail::temporary_array<int, thrust::device_system_tag>;
  thrust::device_system_tag policy;
  const device_vector<int> items{1, 2, 3};
  EXPECT_TRUE(holds(Array(policy, items.begin(), 2), {1, 2}));
  EXPECT_TRUE(holds(Array(policy, items.begin(), items.end()), {1, 2, 3}));
  EXPECT_EQ(Array(0, policy, 5).size(), 5U);
}

}  // namespace proxy_test

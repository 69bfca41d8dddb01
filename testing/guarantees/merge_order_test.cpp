// lanes: device
// The merge orders floating-point keys of every width as the sorts do.
#include <thrust/merge.h>

#include <cmath>
#include <limits>

#include "testing/guarantees/float_keys.h"
#include "testing/support/values.h"

namespace merge_order_test {

using namespace support;
using thrust::device_vector;

template <class Tag>
class MergeOrder : public testing::Test {};
TYPED_TEST_SUITE(MergeOrder, FloatKeys, );

TYPED_TEST(MergeOrder, PutsNaNsLast) {
  using Key = typename TypeParam::type;
  std::vector<Key> first(3000, static_cast<Key>(2.0F));
  first.resize(9000, static_cast<Key>(std::numeric_limits<float>::quiet_NaN()));
  std::vector<Key> second(4000, static_cast<Key>(1.0F));
  second.resize(9000, static_cast<Key>(3.0F));
  const device_vector<Key> left = first;
  const device_vector<Key> right = second;
  device_vector<Key> keys(18000, static_cast<Key>(0.0F));
  thrust::merge(left.begin(), left.end(), right.begin(), right.end(), keys.begin());
  std::vector<int> merged;
  for (const Key& key : to_host(keys)) {
    merged.push_back(std::isnan(static_cast<float>(key)) ? 4 : static_cast<int>(static_cast<float>(key)));
  }
  std::vector<int> expected;
  for (const auto& [end, number] : {std::pair(4000U, 1), {7000U, 2}, {12000U, 3}, {18000U, 4}})
    expected.resize(end, number);
  EXPECT_TRUE(same_items(merged, expected));
}

}  // namespace merge_order_test

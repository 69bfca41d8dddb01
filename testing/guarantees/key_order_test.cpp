// lanes: device
// How the sorts order floating-point keys of every width: zeros, infinities and NaNs.
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cmath>
#include <limits>
#include <numeric>

#include "testing/guarantees/float_keys.h"
#include "testing/support/values.h"

namespace key_order_test {

using namespace support;
using thrust::device_vector;

template <class Tag>
class KeyOrder : public testing::Test {
 protected:
  using T = typename Tag::type;

  /// Sorts the numbers as keys of type T, and returns where each came from. The keys must come along, with their signs.
  template <class Less>
  static std::vector<int> order_of(const std::vector<float>& numbers, Less less) {
    std::vector<T> given;
    given.reserve(numbers.size());
    for (const float number : numbers) given.push_back(static_cast<T>(number));
    device_vector<T> keys = given;
    device_vector<int> values(numbers.size());
    thrust::sequence(values.begin(), values.end());
    thrust::stable_sort_by_key(keys.begin(), keys.end(), values.begin(), less);
    std::vector<int> order = to_host(values);
    const std::vector<T> moved = to_host(keys);
    for (std::size_t i = 0; i < order.size(); ++i) {
      const auto key = static_cast<float>(moved[i]);
      const auto source = static_cast<float>(given.at(static_cast<std::size_t>(order[i])));
      EXPECT_TRUE(std::signbit(key) == std::signbit(source) &&
                  (key == source || (std::isnan(key) && std::isnan(source))))
          << i;
    }
    return order;
  }
};
TYPED_TEST_SUITE(KeyOrder, FloatKeys, );

TYPED_TEST(KeyOrder, TakesTheTwoZerosAsEqual) {
  EXPECT_THAT(this->order_of({0.0F, -0.0F, -1.0F, 0.0F}, thrust::less<>()), testing::ElementsAre(2, 0, 1, 3));
}

TYPED_TEST(KeyOrder, PutsNaNsAfterInfinityAndLosesNothing) {
  using limits = std::numeric_limits<float>;
  const float kinds[] = {-limits::infinity(), -2.5F, -0.0F, 0.0F, 0.5F, 96.0F, limits::infinity(), limits::quiet_NaN()};
  const int ranks[] = {0, 1, 2, 2, 3, 4, 5, 6};
  for (const std::size_t size : {9U, 65U, 1025U, runs_fast() ? 2000003U : 13001U}) {
    const std::vector<int> picks = random_values<int>(size, 0, 7);
    std::vector<float> numbers;
    numbers.reserve(size);
    for (const int pick : picks) numbers.push_back(kinds[pick]);
    std::vector<int> expected(size);
    std::iota(expected.begin(), expected.end(), 0);
    std::stable_sort(expected.begin(), expected.end(),
                     [&](int a, int b) { return ranks[picks.begin()[a]] < ranks[picks.begin()[b]]; });
    ASSERT_TRUE(same_items(this->order_of(numbers, thrust::less<>()), expected));
  }
}

}  // namespace key_order_test

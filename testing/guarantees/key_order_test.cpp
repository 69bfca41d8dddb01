// lanes: device
// The order of floating keys of every width: zeros, infinities and NaNs.
#include <thrust/merge.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#if RAMJET_ON_NVIDIA
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#elif RAMJET_HAS_HIP
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#endif

#include <cmath>
#include <limits>
#include <numeric>

#include "testing/support/values.h"

namespace key_order_test {

using namespace support;
using thrust::device_vector;

// GoogleTest asks for the name of each type, and g++ 12 has none for _Float16.
template <class... Ts>
using Tagged = testing::Types<thrust::detail::type_tag<Ts>...>;

// A GPU has no long double.
#if RAMJET_ON_NVIDIA
using Keys = Tagged<float, double, __half, __nv_bfloat16>;
#elif RAMJET_ON_AMD
using Keys = Tagged<float, double, __half, hip_bfloat16>;
#elif RAMJET_ON_EMULATOR
using Keys = Tagged<float, long double, __half, hip_bfloat16>;
#elif defined(__FLT16_MANT_DIG__)
__extension__ using Keys = Tagged<float, double, long double, _Float16>;
#else
using Keys = Tagged<float, double, long double>;
#endif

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
TYPED_TEST_SUITE(KeyOrder, Keys, );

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

TYPED_TEST(KeyOrder, LetsSortedRangesMergeWithTheirNaNs) {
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

}  // namespace key_order_test

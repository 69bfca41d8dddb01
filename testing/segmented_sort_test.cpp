// lanes: device
#include <thrust/execution_policy.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/segmented.h>
#include <thrust/sequence.h>

#include <limits>

#include "testing/support/segments.h"

namespace segmented_sort_test {

using namespace support;
using thrust::device_vector;

template <class T, class Less>
std::vector<T> sorted_segments(std::vector<T> items, const Offsets& offsets, Less less) {
  each_segment(offsets,
               [&](int begin, int end) { std::stable_sort(items.begin() + begin, items.begin() + end, less); });
  return items;
}

template <class T, class Less>
void expect_sorts(long long low, long long high, Less less) {
  for (const auto& [name, offsets] :
       layouts(layout_size() / 2, thrust::detail::native::merge_shape<sizeof(T)>::items)) {
    SCOPED_TRACE(name);
    const std::vector<T> keys = random_values<T>(items_for(offsets), low, high);
    const device_vector<int> cuts = offsets;
    device_vector<T> items = keys;
    thrust::segmented_sort(items.begin(), cuts.begin(), cuts.end(), less);
    EXPECT_TRUE(holds(items, sorted_segments(keys, offsets, less)));
  }
}

TEST(SegmentedSort, AgreesWithStd) { expect_sorts<int>(-(1 << 30), 1 << 30, thrust::less<int>()); }
TEST(SegmentedSort, IsStableUnderAnyOrder) { expect_sorts<short>(0, 500, by_tens()); }

TEST(SegmentedSort, MovesValuesWithTheirKeysStably) {
  for (const auto& [name, offsets] : layouts(layout_size() / 2, thrust::detail::native::merge_shape<1>::items)) {
    SCOPED_TRACE(name);
    const auto keys = random_values<unsigned char>(items_for(offsets), 0, 255);
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    const device_vector<long long> cuts = offsets;
    device_vector<unsigned char> items = keys;
    device_vector<int> values = order;
    thrust::segmented_sort_by_key(items.begin(), cuts.begin(), cuts.end(), values.begin(), thrust::greater<>());
    EXPECT_TRUE(holds(items, sorted_segments(keys, offsets, std::greater<>())));
    EXPECT_TRUE(holds(
        values, sorted_segments(order, offsets, [&](int a, int b) { return keys.begin()[a] > keys.begin()[b]; })));
  }
}

template <class T>
class AwkwardSegmentedSort : public testing::Test {};
TYPED_TEST_SUITE(AwkwardSegmentedSort, AwkwardTypes, );

TYPED_TEST(AwkwardSegmentedSort, AgreesWithStd) {
  const Offsets offsets = offsets_of({0, 1, 700, 0, 0, 3, 40, 2, 1300}, 2);
  const auto keys = made_from<TypeParam>(random_values<int>(items_for(offsets), 0, 999));
  const device_vector<int> cuts = offsets;
  device_vector<TypeParam> items = keys;
  thrust::segmented_sort(items.begin(), cuts.begin(), cuts.end());
  EXPECT_TRUE(holds(items, sorted_segments(keys, offsets, std::less<>())));
}

TEST(SegmentedSort, SortsItemsThatAreNotContiguous) {
  device_vector<int> items{9, 1, 2, 3, 5, 4, 0};
  const device_vector<int> offsets{1, 3, 6};
  thrust::segmented_sort(thrust::device, items.rbegin(), offsets.begin(), offsets.end());
  EXPECT_TRUE(holds(items, {9, 3, 2, 1, 5, 4, 0}));
}

TEST(SegmentedSort, PutsNaNsLastInEachSegment) {
  const Offsets offsets = offsets_of({9, 12000, 40});
  auto keys = random_values<float>(items_for(offsets), -99, 99);
  for (std::size_t i = 0; i < keys.size(); i += 3) keys[i] = std::numeric_limits<float>::quiet_NaN();
  const device_vector<int> cuts = offsets;
  device_vector<float> items = keys;
  thrust::segmented_sort(items.begin(), cuts.begin(), cuts.end());
  const auto as_large = [](std::vector<float> numbers) {
    std::replace_if(
        numbers.begin(), numbers.end(), [](float number) { return std::isnan(number); }, 1000.0F);
    return numbers;
  };
  EXPECT_TRUE(same_items(as_large(to_host(items)), sorted_segments(as_large(keys), offsets, std::less<>())));
}

TEST(SegmentedSort, RefusesBadOffsetsAndChangesNothing) {
  for (const Offsets& offsets : {Offsets{0, 3, 2, 4}, Offsets{-1, 2}, Offsets{-3, -1}}) {
    const device_vector<int> cuts = offsets;
    device_vector<int> items{4, 3, 2, 1};
    EXPECT_THAT(
        [&] { thrust::segmented_sort(items.begin(), cuts.begin(), cuts.end()); },
        testing::ThrowsMessage<std::invalid_argument>(testing::StartsWith("thrust::segmented_sort: an offset")));
    EXPECT_TRUE(holds(items, {4, 3, 2, 1}));
  }
}

}  // namespace segmented_sort_test

// lanes: device
// Seeded random lengths, offsets and numbers of duplicates, through each kind of iterator, against std::.
#include <thrust/merge.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include <numeric>

#include "testing/support/values.h"

namespace property_test {

using namespace support;
using Items = thrust::device_vector<int>;

// Each kind is a view of a part of a vector.

struct plain {
  static auto view(Items& items, int offset) { return items.begin() + offset; }
};

struct reversed {
  static auto view(Items& items, int offset) { return items.rbegin() + offset; }
};

struct every_other {
  static auto view(Items& items, int offset) {
    return thrust::make_permutation_iterator(
        items.begin() + offset, thrust::make_transform_iterator(thrust::counting_iterator<int>(0), twice()));
  }
};

template <class Kind>
class Random : public testing::Test {};
using Kinds = testing::Types<plain, reversed, every_other>;
TYPED_TEST_SUITE(Random, Kinds, );

TYPED_TEST(Random, InputsGiveWhatStdGives) {
  for (unsigned seed = 0; seed < (runs_fast() ? 200U : 25U); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 engine(seed);
    const auto up_to_power_of_two = [&](unsigned bits) { return static_cast<int>(engine() % (2U << engine() % bits)); };
    const int size = up_to_power_of_two(runs_fast() ? 18 : 13);
    const int offset = up_to_power_of_two(3);
    const std::vector<int> values = random_values<int>(static_cast<std::size_t>(size), 0, up_to_power_of_two(12), seed);
    Items memory(static_cast<std::size_t>(2 * size + offset));
    Items output(values.size());
    const auto first = TypeParam::view(memory, offset);
    const auto last = thrust::copy(values.begin(), values.end(), first);
    std::vector<int> expected(values.size());

    ASSERT_EQ(thrust::reduce(first, last), std::accumulate(values.begin(), values.end(), 0));
    const int wanted = size == 0 ? 0 : values[engine() % values.size()];
    ASSERT_EQ(thrust::find(first, last, wanted) - first,
              std::find(values.begin(), values.end(), wanted) - values.begin());
    std::exclusive_scan(values.begin(), values.end(), expected.begin(), 0);
    thrust::exclusive_scan(first, last, first);
    ASSERT_TRUE(same_items(to_host(first, last), expected));

    const int split = size == 0 ? 0 : static_cast<int>(engine() % values.size());
    thrust::copy(values.begin(), values.end(), first);
    thrust::sort(first, first + split);
    thrust::sort(first + split, last);
    expected = sorted(values);
    ASSERT_TRUE(holds(output, thrust::merge(first, first + split, first + split, last, output.begin()), expected));

    thrust::copy(values.begin(), values.end(), first);
    expected = values;
    expected.erase(std::unique(expected.begin(), std::remove_if(expected.begin(), expected.end(), is_odd())),
                   expected.end());
    ASSERT_TRUE(same_items(to_host(first, thrust::unique(first, thrust::remove_if(first, last, is_odd()))), expected));
  }
}

}  // namespace property_test

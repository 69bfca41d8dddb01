// lanes: host
// Iterators that only the host takes: inputs that allow one pass, and outputs that have no value type.
#include <thrust/gather.h>
#include <thrust/inner_product.h>
#include <thrust/into/reductions.h>
#include <thrust/iterator/offset_iterator.h>
#include <thrust/replace.h>
#include <thrust/scatter.h>
#include <thrust/selection.h>
#include <thrust/uninitialized_copy.h>

#include <cstdint>
#include <iterator>
#include <numeric>

#include "testing/awkward/trials.h"

namespace host_iterators_test {

using ints = std::vector<int>;

/// Numbers that can be read once. All iterators of a stream share its position.
struct stream {
  struct iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = int;
    using reference = int;
    using pointer = void;
    using difference_type = std::ptrdiff_t;

    stream* source;

    int operator*() const { return source->numbers.at(source->position); }
    iterator& operator++() {
      ++source->position;
      return *this;
    }
    [[nodiscard]] bool at_end() const { return source == nullptr || source->position == source->numbers.size(); }
    bool operator==(const iterator& other) const { return at_end() == other.at_end(); }
    bool operator!=(const iterator& other) const { return !(*this == other); }
  };

  ints numbers;
  std::size_t position = 0;

  iterator begin() { return {this}; }
};

constexpr stream::iterator end{nullptr};

bool is_odd(int number) { return number % 2 != 0; }

TEST(AnInputIterator, IsReadOnce) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const ints& numbers = trial.numbers;
    const ints backwards = trial.table<int>([&](auto i) { return trial.size() - 1 - i; });
    const ints odd_only = trial.table<int>([&](auto i) { return is_odd(numbers[i]) ? numbers[i] : 0; });
    const auto output_of = [&](const auto& call) {
      ints out(trial.size());
      stream items{numbers};
      stream stencil{numbers};
      stream map{backwards};
      call(items.begin(), stencil.begin(), map.begin(), out.data());
      return out;
    };
    const thrust::identity<int> same;

    EXPECT_EQ(odd_only, output_of([&](auto items, auto stencil, auto, int* out) {
                EXPECT_EQ(thrust::transform_if(items, end, stencil, out, same, &is_odd), out + trial.size());
              }));
    EXPECT_EQ(odd_only, output_of([&](auto, auto stencil, auto, int* out) {
                thrust::transform_if(numbers.begin(), numbers.end(), stencil, out, same, &is_odd);
              }));
    EXPECT_EQ(odd_only, output_of([&](auto items, auto, auto, int* out) {
                thrust::transform_if_n(items, trial.size(), out, same, &is_odd);
              }));
    EXPECT_EQ(odd_only, output_of([&](auto, auto stencil, auto map, int* out) {
                EXPECT_EQ(thrust::gather_if(map, end, stencil, numbers.rbegin(), out, &is_odd), out + trial.size());
              }));
    EXPECT_EQ(ints(odd_only.rbegin(), odd_only.rend()), output_of([&](auto items, auto stencil, auto map, int* out) {
                thrust::scatter_if(items, end, map, stencil, out, &is_odd);
              }));
    EXPECT_EQ(ints(trial.size()), output_of([&](auto items, auto others, auto, int* out) {
                EXPECT_EQ(thrust::transform_n(items, trial.size(), others, out, thrust::minus<int>()),
                          out + trial.size());
              }));
    EXPECT_EQ(std::find(numbers.begin(), numbers.end(), numbers.back()) - numbers.begin(),
              output_of([&](auto items, auto, auto, int* out) {
                thrust::find_into(thrust::host, items, end, out, numbers.back());
              })[0]);
  }
}

TEST(AnInputIterator, IsNotAdvancedPastTheLastCountedItem) {
  stream items{{5, 6, 7, 8}};
  ints out(3);
  EXPECT_EQ(thrust::uninitialized_copy_n(items.begin(), 3, out.begin()), out.end());
  EXPECT_EQ(out, (ints{5, 6, 7}));
  EXPECT_EQ(items.position, 2U);
  EXPECT_EQ(thrust::copy_n(items.begin(), -1, out.begin()), out.begin());
}

TEST(AnOutputWithNoValueType, GetsTheNewValueAndTheItemsAsTheyAre) {
  const std::vector<long long> items{1, (1LL << 60) + 1, 3};
  const ints stencil{1, 0, 1};
  std::vector<long double> out;
  thrust::replace_copy_if(items.begin(), items.end(), stencil.begin(), std::back_inserter(out), &is_odd, 0.25F);
  EXPECT_EQ(out, (std::vector<long double>{0.25, (1LL << 60) + 1, 0.25}));
}

TEST(ANarrowOffset, MayWrapAtTheEndOfACountedRange) {
  ints items(256);
  thrust::fill_n(thrust::offset_iterator(items.data(), std::uint8_t{0}), 256, 7);
  EXPECT_EQ(items, ints(256, 7));
}

TEST(ACounterOfValues, MayWrapUnderTopK) {
  for (const int size : {256, 3000}) {
    ints keys(static_cast<std::size_t>(size));
    std::iota(keys.begin(), keys.end(), 0);
    ints best(2);
    ints places(2);
    thrust::top_k_by_key(keys.data(), keys.data() + size, thrust::counting_iterator<std::uint8_t>(0), 2, best.data(),
                         places.data());
    EXPECT_EQ(places, (ints{(size - 1) % 256, (size - 2) % 256}));
  }
}

}  // namespace host_iterators_test

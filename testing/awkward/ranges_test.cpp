// lanes: device
// A range keeps its length if its counter wraps or rounds, and a copy may shift a range of any iterator.
#include <thrust/copy.h>
#include <thrust/gather.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/strided_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>

#include <cstdint>
#include <numeric>

#include "testing/awkward/trials.h"

namespace ranges_test {

using support::holds;
using thrust::counting_iterator;
using thrust::device_vector;

/// A user's iterator whose position is one byte.
struct byte_counter : thrust::iterator_adaptor<byte_counter, std::uint8_t, int, thrust::any_system_tag,
                                               thrust::random_access_traversal_tag, int, std::ptrdiff_t> {
  THRUST_HOST_DEVICE explicit byte_counter(std::uint8_t start) : iterator_adaptor(start) {}

  [[nodiscard]] THRUST_HOST_DEVICE int dereference() const { return base(); }
};

TEST(ACount, StaysACountWhenTheCounterWrapsOrRounds) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    device_vector<double> out(trial.size());
    const auto expect_copies = [&](auto first, auto item) {
      EXPECT_EQ(thrust::copy_n(first, trial.size(), out.begin()) - out.begin(), trial.length());
      EXPECT_TRUE(holds(out, trial.table<double>(item)));
    };
    expect_copies(counting_iterator<std::uint32_t>(UINT32_MAX - 1),
                  [](auto i) { return static_cast<std::uint32_t>(i - 2); });
    expect_copies(counting_iterator<float>(16777216.F), [](auto i) { return 16777216.F + static_cast<float>(i); });
    expect_copies(byte_counter(254), [](auto i) { return (254 + i) % 256; });

    const auto bytes = thrust::make_transform_iterator(counting_iterator<std::uint8_t>(255), thrust::negate<int>());
    thrust::transform_n(awkward::own_policy(), bytes, trial.size(), out.begin(), thrust::negate<int>());
    EXPECT_TRUE(holds(out, trial.table<double>([](auto i) { return (255 + i) % 256; })));
  }
}

/// Copies `count` items of `view(array)` from `shift` places on to the front, and compares the array with std::copy's.
template <class Policy, class View>
void expect_shift(const Policy& policy, const awkward::trial& trial, std::ptrdiff_t count, const View& view) {
  const std::ptrdiff_t shift = 1 + trial.numbers[0] % (count - 1);
  std::vector<int> expected = trial.numbers;
  std::vector<int> map(trial.size());
  std::iota(map.begin(), map.end(), 0);
  std::shuffle(map.begin(), map.end(), std::mt19937(trial.seed));
  device_vector<int> items(expected);
  const device_vector<int> device_map(map);

  const auto on_host = view(expected.data(), map.data());
  std::copy(on_host + shift, on_host + count, on_host);
  const auto first = view(items.begin(), device_map.begin());
  EXPECT_EQ(thrust::copy(policy, first + shift, first + count, first) - first, count - shift);
  EXPECT_TRUE(holds(items, expected));
}

struct read_at {
  const int* items;

  THRUST_HOST_DEVICE int operator()(int index) const { return items[index]; }
};

struct tie_to {
  THRUST_HOST_DEVICE thrust::tuple<int&> operator()(int& item) const { return thrust::tie(item); }
};

TEST(AShiftedCopy, SeesThroughAFunctorsPointerAndTiedReferences) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    std::vector<int> expected = trial.numbers;
    std::copy(expected.begin() + 1, expected.end(), expected.begin());

    device_vector<int> items(trial.numbers);
    int* const raw = thrust::raw_pointer_cast(items.data());
    const auto read = thrust::make_transform_iterator(counting_iterator<int>(0), read_at{raw});
    thrust::copy(read + 1, read + trial.length(), items.begin());
    EXPECT_TRUE(holds(items, expected));

    thrust::copy(trial.numbers.begin(), trial.numbers.end(), items.begin());
    const auto tied = thrust::make_transform_iterator(raw, tie_to());
    thrust::copy(thrust::device, tied + 1, tied + trial.length(), tied);
    EXPECT_TRUE(holds(items, expected));
  }
}

TEST(AShiftedCopy, ReadsThroughAPointerThatLiesBeforeItsOutput) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    std::vector<int> expected = trial.numbers;
    std::copy(expected.begin() + 3, expected.end(), expected.begin() + 1);
    device_vector<int> items(trial.numbers);
    const auto read = thrust::make_transform_iterator(counting_iterator<int>(0), read_at{items.data().get()});
    thrust::copy(read + 3, read + trial.length(), items.begin() + 1);
    EXPECT_TRUE(holds(items, expected));
  }
}

#if !RAMJET_DEVICE_IS_GPU

// It is long enough for a parallel system to copy it in several batches.
TEST(AShiftedCopy, ReadsThroughACapturedContainer) {
  std::vector<int> items(1200000);
  std::iota(items.begin(), items.end(), 0);
  std::vector<int> expected = items;
  std::copy(expected.begin() + 5, expected.end(), expected.begin());
  const auto read = thrust::make_transform_iterator(counting_iterator<int>(5), [&](int i) { return items[i]; });
  thrust::copy_n(thrust::device, read, items.size() - 5, items.begin());
  EXPECT_TRUE(support::same_items(items, expected));
}

#endif

TEST(AShiftedCopy, LosesNoItem) {
  for (const auto& trial : awkward::trials()) {
    SCOPED_TRACE(trial.seed);
    const std::ptrdiff_t size = trial.length();
    const auto halves = [&](auto array, auto /*map*/) { return thrust::make_zip_iterator(array, array + size / 2); };
    expect_shift(thrust::device, trial, size / 2, halves);
    expect_shift(awkward::own_policy(), trial, size / 2, halves);
    expect_shift(thrust::device, trial, size / 2, [&](auto array, auto /*map*/) {
      return thrust::make_strided_iterator(thrust::make_reverse_iterator(array + size), 2);
    });
    expect_shift(thrust::device, trial, size,
                 [](auto array, auto map) { return thrust::make_permutation_iterator(array, map); });
  }
}

#if RAMJET_DEVICE_IS_GPU

struct counting_allocator {
  using value_type = char;

  int* requests;

  [[nodiscard]] char* allocate(std::size_t bytes) const {
    ++*requests;
    return thrust::device_allocator<char>().allocate(bytes).get();
  }
  static void deallocate(char* block, std::size_t bytes) {
    thrust::device_allocator<char>().deallocate(thrust::device_ptr<char>(block), bytes);
  }
};

TEST(ACopyThatShiftsNothing, TakesNoScratch) {
  int requests = 0;
  counting_allocator allocator{&requests};
  const auto policy = thrust::device(allocator);
  device_vector<int> items(40);
  device_vector<int> others(40);
  const device_vector<int> map(std::vector<int>{3, 1, 2, 0});

  const auto rows = thrust::make_zip_iterator(items.begin(), others.begin());
  thrust::copy(policy, rows, rows + 20, rows + 20);
  thrust::copy(policy, rows, rows + 20, rows);
  const auto column = [&](int index) { return thrust::make_strided_iterator(items.rbegin() + index, 2); };
  thrust::copy(policy, column(1), column(1) + 19, column(0));
  const auto picked = [&](device_vector<int>& vector) {
    return thrust::make_permutation_iterator(vector.begin(), map.begin());
  };
  thrust::copy(policy, picked(items), picked(items) + 4, picked(others));
  thrust::gather(policy, map.begin(), map.end(), items.begin(), items.begin() + 4);
  EXPECT_EQ(requests, 0);

  thrust::copy(policy, rows + 1, rows + 20, rows);
  EXPECT_EQ(requests, 1);
}

#endif

}  // namespace ranges_test

// lanes: emulator
// The launches, copies, waits and temporary storage of everyday sorts with rocPRIM. The types are those of
// adaptive_sort_test.cpp, whose kernels these tests share.
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sort.h>

#include "testing/support/costs.h"
#include "testing/support/values.h"

#if RAMJET_USE_ROCPRIM

namespace sort_cost_test {

using namespace support;
using thrust::device_vector;

/// With the emulator's tuning, a sort of so many keys samples them first. They take 40 KiB as ints.
constexpr std::size_t size = 10007;

class SortCost : public costs_on_rocprim {
 protected:
  /// The limits are launches, copies, waits and KiB of temporary storage.
  template <class T, class Less>
  static void expect_of_sort(const char* name, const cost& limit, const std::vector<T>& keys, Less less) {
    device_vector<T> items = keys;
    expect_at_most(name, limit,
                   [&](const auto& policy) { thrust::stable_sort(policy, items.begin(), items.end(), less); });
  }

  template <class Keys, class Less>
  static void expect_of_sort_by_key(const char* name, const cost& limit, Keys keys, Less less) {
    device_vector<int> values(size);
    expect_at_most(name, limit, [&](const auto& policy) {
      thrust::stable_sort_by_key(policy, keys, keys + static_cast<std::ptrdiff_t>(size), values.begin(), less);
    });
  }

  const std::vector<long long> wide = random_values<long long>(size, -(1LL << 61), 1LL << 61);
  const std::vector<int> numbers = random_values<int>(size, 0, 1 << 20);
};

TEST_F(SortCost, OfNumbers) {
  expect_of_sort("wide keys", {10, 0, 2, 90}, wide, thrust::less<>());
  expect_of_sort("sorted keys", {2, 0, 2, 0}, sorted(wide), thrust::less<>());
  expect_of_sort("narrow keys", {5, 0, 3, 2}, random_values<long long>(size, 0, 200), thrust::less<>());
  expect_of_sort("floating keys", {7, 0, 2, 40}, random_values<float>(size, -1000000, 1000000), std::greater<float>());
}

TEST_F(SortCost, OfNumbersWithValues) {
  device_vector<long long> keys = wide;
  expect_of_sort_by_key("wide keys and values", {10, 0, 2, 129}, keys.begin(), thrust::less<>());
  keys = random_values<long long>(size, 0, 60000);
  expect_of_sort_by_key("narrow keys and values", {9, 0, 3, 118}, keys.begin(), thrust::less<>());
}

TEST_F(SortCost, OfZippedKeys) {
  device_vector<short> rows = random_values<short>(size, 0, 1000);
  device_vector<int> columns = numbers;
  expect_of_sort_by_key("zipped keys", {13, 0, 4, 197}, thrust::make_zip_iterator(rows.begin(), columns.begin()),
                        thrust::greater<>());
}

TEST_F(SortCost, ByAComparator) {
  expect_of_sort("a comparator", {6, 0, 1, 57}, numbers, by_tens());
  device_vector<record<32>> records = made_from<record<32>>(numbers);
  expect_of_sort_by_key("records", {23, 0, 3, 392}, records.begin(), thrust::less<record<32>>());
}

}  // namespace sort_cost_test

#endif

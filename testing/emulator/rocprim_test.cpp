// lanes: emulator
// Unmodified rocPRIM gives the standard library's results.
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <random>
#include <vector>

#include "support.h"

// Single headers must work after <hip/hip_runtime.h>.
#include <rocprim/device/device_binary_search.hpp>
#include <rocprim/device/device_merge.hpp>
#include <rocprim/device/device_merge_sort.hpp>
#include <rocprim/device/device_partition.hpp>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_reduce_by_key.hpp>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_scan_by_key.hpp>
#include <rocprim/device/device_select.hpp>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/warp/warp_scan.hpp>

namespace rocprim_test {
namespace {

using emulator_test::device_array;
using Rocprim = emulator_test::fixture;
using ints = std::vector<int>;

constexpr std::size_t size = 20'011;

template <class T = int>
std::vector<T> random_values(unsigned limit, std::size_t count = size) {
  std::mt19937 engine(limit);
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(engine() % limit);
  return values;
}

ints sorted(ints values) {
  std::sort(values.begin(), values.end());
  return values;
}

/// Makes rocPRIM's two calls: one for the size of the scratch memory, and one for the work.
template <class Call>
void with_scratch(Call call) {
  std::size_t bytes = 0;
  EXPECT_HIP(call(nullptr, bytes));
  // rocPRIM 5.3's merge writes past the size that it asks for.
  const device_array<char> scratch(bytes + 1024);
  EXPECT_HIP(call(scratch.data(), bytes));
}

template <class T>
void check_scan_under_many_schedules() {
  const auto values = random_values<T>(100);
  std::vector<T> expected(size);
  std::partial_sum(values.begin(), values.end(), expected.begin());
  for (const int blocks_in_flight : {1, 2, 4, 9}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      ramjet::emulator::set_blocks_in_flight(blocks_in_flight);
      ramjet::emulator::set_seed(seed);
      const device_array<T> items(values);
      with_scratch([&](void* scratch, std::size_t& bytes) {
        return rocprim::inclusive_scan(scratch, bytes, items.data(), items.data(), size, rocprim::plus<T>());
      });
      ASSERT_EQ(items.read(), expected) << blocks_in_flight << " blocks in flight, seed " << seed;
    }
  }
}

TEST_F(Rocprim, ScanLooksBackThroughAtomics) { check_scan_under_many_schedules<int>(); }

TEST_F(Rocprim, ScanLooksBackThroughVolatileAccesses) { check_scan_under_many_schedules<std::int64_t>(); }

TEST_F(Rocprim, TransformsAndReduces) {
  const ints values = random_values(100);
  const device_array<int> items(values);
  const device_array<int> total(1);
  EXPECT_HIP(rocprim::transform(items.data(), items.data(), size, [](int value) { return 3 * value; }));
  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::reduce(scratch, bytes, items.data(), total.data(), 7, size, rocprim::plus<int>());
  });
  EXPECT_EQ(total.read()[0], 7 + 3 * std::accumulate(values.begin(), values.end(), 0));
}

TEST_F(Rocprim, ScansAndReducesByKey) {
  const ints keys = sorted(random_values(300));
  const ints values = random_values(100);
  ints running = values;
  ints totals;
  for (std::size_t i = 0; i < size; ++i) {
    if (i > 0 && keys[i] == keys[i - 1]) running[i] += running[i - 1];
    if (i + 1 == size || keys[i] != keys[i + 1]) totals.push_back(running[i]);
  }
  const device_array<int> device_keys(keys);
  const device_array<int> items(values);
  const device_array<int> output(size);
  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::inclusive_scan_by_key(scratch, bytes, device_keys.data(), items.data(), output.data(), size);
  });
  EXPECT_EQ(output.read(), running);

  const device_array<int> unique_keys(size);
  const device_array<unsigned> count(1);
  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::reduce_by_key(scratch, bytes, device_keys.data(), items.data(), size, unique_keys.data(),
                                  output.data(), count.data());
  });
  EXPECT_EQ(output.read(count.read()[0]), totals);
}

TEST_F(Rocprim, SelectsPartitionsAndDropsRepeats) {
  ints values = random_values(4);
  const auto is_odd = [](int value) { return value % 2 != 0; };
  ints odd;
  ints even;
  std::partition_copy(values.begin(), values.end(), std::back_inserter(odd), std::back_inserter(even), is_odd);
  const device_array<int> items(values);
  const device_array<int> output(size);
  const device_array<unsigned> count(1);

  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::select(scratch, bytes, items.data(), output.data(), count.data(), size, is_odd);
  });
  EXPECT_EQ(output.read(count.read()[0]), odd);

  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::partition(scratch, bytes, items.data(), output.data(), count.data(), size, is_odd);
  });
  odd.insert(odd.end(), even.rbegin(), even.rend());
  EXPECT_EQ(output.read(), odd);

  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::unique(scratch, bytes, items.data(), output.data(), count.data(), size);
  });
  values.erase(std::unique(values.begin(), values.end()), values.end());
  EXPECT_EQ(output.read(count.read()[0]), values);
}

TEST_F(Rocprim, SortsByRadixAndByMerging) {
  const ints values = random_values(1'000'000'000);
  const device_array<int> items(values);
  const device_array<int> by_radix(size);
  const device_array<int> by_merging(size);
  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::radix_sort_keys(scratch, bytes, items.data(), by_radix.data(), size);
  });
  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::merge_sort(scratch, bytes, items.data(), by_merging.data(), size);
  });
  EXPECT_EQ(by_radix.read(), sorted(values));
  EXPECT_EQ(by_merging.read(), sorted(values));
}

TEST_F(Rocprim, MergesAndSearches) {
  const ints left = sorted(random_values(5000));
  const ints right = sorted(random_values(6000));
  ints merged;
  std::merge(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(merged));
  ints positions;
  for (const int needle : right) {
    positions.push_back(static_cast<int>(std::lower_bound(left.begin(), left.end(), needle) - left.begin()));
  }
  const device_array<int> first(left);
  const device_array<int> second(right);
  const device_array<int> output(2 * size);

  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::merge(scratch, bytes, first.data(), second.data(), output.data(), size, size);
  });
  EXPECT_EQ(output.read(), merged);

  with_scratch([&](void* scratch, std::size_t& bytes) {
    return rocprim::lower_bound(scratch, bytes, first.data(), second.data(), output.data(), size, size);
  });
  EXPECT_EQ(output.read(size), positions);
}

template <unsigned Lanes>
__global__ void scan_logical_warps(int* items) {
  using scan = rocprim::warp_scan<int, Lanes>;
  __shared__ typename scan::storage_type storage[2];
  scan().inclusive_scan(items[threadIdx.x], items[threadIdx.x], storage[threadIdx.x / Lanes]);
}

template <unsigned Lanes>
void check_warp_scan() {
  ints values = random_values(100, std::size_t{2} * Lanes);
  const device_array<int> items(values);
  hipLaunchKernelGGL(scan_logical_warps<Lanes>, 1, 2 * Lanes, 0, nullptr, items.data());
  std::partial_sum(values.begin(), values.begin() + Lanes, values.begin());
  std::partial_sum(values.begin() + Lanes, values.end(), values.begin() + Lanes);
  EXPECT_EQ(items.read(), values);
}

TEST_F(Rocprim, WarpScanOfAWholeWaveUsesCrossLaneInstructions) { check_warp_scan<warpSize>(); }

TEST_F(Rocprim, WarpScanOfAnOddSizeRunsInLockStep) { check_warp_scan<13>(); }

}  // namespace
}  // namespace rocprim_test

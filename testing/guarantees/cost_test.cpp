// lanes: emulator
// The launches, copies, waits and temporary storage of everyday calls with rocPRIM. sort_cost_test.cpp has the sorts.
#include <thrust/host_vector.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/transform_reduce.h>

#include "testing/guarantees/calls.h"
#include "testing/support/costs.h"

#if RAMJET_USE_ROCPRIM

namespace cost_test {

using namespace support;
using Items = thrust::device_vector<int>;

/// An array takes 79 KiB, so a copy of one shows in the temporary storage.
constexpr int size = 20011;

class Cost : public costs_on_rocprim {
 protected:
  Items all = fresh_arrays(size);
  const arrays<Items::iterator> a{all.begin(), size};
};

// Expects at most so many launches, copies, waits and KiB of temporary storage from a call on `size` items.
#define EXPECT_COST(launches, copies, waits, kib, name, ...)                 \
  expect_at_most(#name "(" #__VA_ARGS__ ")", {launches, copies, waits, kib}, \
                 [&](const measuring_policy& policy) { thrust::name(policy, __VA_ARGS__); })

struct row_of {
  std::ptrdiff_t columns;
  __host__ __device__ int operator()(int index) const { return static_cast<int>(index / columns); }
};

struct add_first_to_second {
  __host__ __device__ void operator()(thrust::tuple<int&, int&> items) const {
    thrust::get<1>(items) += thrust::get<0>(items);
  }
};

struct to_map {
  __host__ __device__ affine operator()(int item) const { return {1, static_cast<unsigned>(item)}; }
};

TEST_F(Cost, OfElementwiseCalls) {
  const auto pairs = thrust::make_zip_iterator(a.items, a.out);
  EXPECT_COST(1, 0, 1, 0, for_each, pairs, pairs + size, add_first_to_second());
  EXPECT_COST(1, 0, 1, 0, transform, a.items, a.items_end, a.keys, a.out, thrust::plus<int>());
  EXPECT_COST(1, 0, 1, 0, gather, a.map, a.out, a.items, a.out);
  EXPECT_COST(1, 0, 1, 0, fill, a.items, a.items_end, 7);
  EXPECT_COST(1, 0, 1, 0, reverse, a.items, a.items_end);
}

TEST_F(Cost, OfAdjacentDifference) {
  EXPECT_COST(1, 0, 1, 0, adjacent_difference, a.keys, a.keys_end, a.out);
  EXPECT_COST(2, 0, 1, 1, adjacent_difference, a.items, a.items_end, a.items);
  const auto doubled = thrust::make_transform_iterator(a.keys, twice());
  EXPECT_COST(1, 0, 1, 0, adjacent_difference, doubled, doubled + size, a.out);
}

TEST_F(Cost, OfScans) {
  EXPECT_COST(2, 0, 1, 2, inclusive_scan, a.items, a.items_end, a.out);
  EXPECT_COST(2, 0, 1, 2, transform_exclusive_scan, a.items, a.items_end, a.out, is_odd(), 0, thrust::plus<int>());
}

TEST_F(Cost, OfCallsByKey) {
  const auto rows = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), row_of{100});
  const auto proxy = thrust::make_transform_output_iterator(a.out, twice());
  EXPECT_COST(2, 0, 1, 3, inclusive_scan_by_key, a.keys, a.keys_end, a.items, a.out);
  EXPECT_COST(2, 0, 1, 3, inclusive_scan_by_key, rows, rows + size, a.items, a.out);
  EXPECT_COST(2, 0, 1, 3, inclusive_scan_by_key, a.keys, a.keys_end, a.items, proxy);
  EXPECT_COST(4, 0, 1, 1, reduce_by_key, a.keys, a.keys_end, a.items, a.out, a.other_out);
  EXPECT_COST(4, 0, 1, 1, reduce_by_key, rows, rows + size, a.items, thrust::make_discard_iterator(), a.out);
  EXPECT_COST(2, 1, 1, 81, inclusive_scan_by_key, a.keys, a.keys_end, a.items, a.keys);
}

TEST_F(Cost, OfReductions) {
  EXPECT_COST(2, 0, 1, 1, reduce, a.items, a.items_end);
  EXPECT_COST(2, 0, 1, 1, inner_product, a.items, a.items_end, a.keys, 0LL);
  EXPECT_COST(2, 0, 1, 1, transform_reduce, a.items, a.items_end, to_map(), affine(), then());
  EXPECT_COST(2, 0, 1, 1, minmax_element, a.items, a.items_end);
  EXPECT_COST(2, 0, 1, 1, equal, a.keys, a.keys_end, a.keys);
}

TEST_F(Cost, OfCompactions) {
  EXPECT_COST(3, 1, 1, 2, copy_if, a.items, a.items_end, a.out, is_odd());
  EXPECT_COST(3, 1, 1, 2, copy_if, a.map, a.out, a.items, a.out, is_odd());
  EXPECT_COST(3, 1, 1, 3, partition_copy, a.items, a.items_end, a.out, a.other_out, is_odd());
  EXPECT_COST(3, 2, 2, 81, stable_partition, a.items, a.items_end, is_odd());
  EXPECT_COST(3, 1, 1, 2, remove_if, a.items, a.items_end, is_odd());
  EXPECT_COST(3, 1, 1, 2, unique_copy, a.keys, a.keys_end, a.out);
  EXPECT_COST(2, 0, 1, 2, unique_by_key, a.keys, a.keys_end, a.items);
}

TEST_F(Cost, OfCallsOnSortedRanges) {
  EXPECT_COST(1, 0, 1, 1, lower_bound, a.keys, a.keys_end, a.keys, a.keys_end, a.out);
  EXPECT_COST(2, 0, 1, 5, merge, a.keys, a.keys_end, a.keys + 1, a.keys_end, a.out);
  EXPECT_COST(3, 0, 1, 2, set_union, a.keys, a.keys_end - 1, a.keys + 1, a.keys_end, a.out);
}

#undef EXPECT_COST

TEST_F(Cost, OfCopiesFromAndToTheHost) {
  thrust::host_vector<int> pageable(size);
  expect_at_most("an upload", {0, 1, 1, 0},
                 [&](const auto& /*policy*/) { thrust::copy(pageable.begin(), pageable.end(), a.out); });
  expect_at_most("a download", {0, 1, 1, 0},
                 [&](const auto& /*policy*/) { thrust::copy(a.items, a.items_end, pageable.begin()); });
  expect_at_most("reading an element", {0, 1, 1, 0}, [&](const auto& /*policy*/) { pageable[0] = a.items[5]; });
}

TEST_F(Cost, OfAPipelineWithTemporaryVectors) {
  expect_at_most("a compaction and a scan", {6, 1, 3, 2}, [&](const measuring_policy& policy) {
    Items odd(size);
    const auto end = thrust::copy_if(policy, a.items, a.items_end, odd.begin(), is_odd());
    thrust::inclusive_scan(policy, odd.begin(), end, a.out);
  });
}

}  // namespace cost_test

#endif

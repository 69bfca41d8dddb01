// The suite's sorts, and its cases on sorted ranges.
#include <thrust/binary_search.h>
#include <thrust/merge.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>

#include <algorithm>

#include "cases.h"
#include "sorting.h"

namespace suite {

/// Neither library can tell that it is `<`, so neither can sort by digits.
struct own_less {
  __host__ __device__ bool operator()(int left, int right) const { return left < right; }
};

namespace {

range<int> sorted_input(workload& work, std::size_t count) {
  const auto items = work.input<int>(work.keys(pattern::random), count);
  thrust::sort(thrust::device, items.begin(), items.end());
  return items;
}

calls sort_keys(workload& work) {
  const auto keys = work.in_place<int>(work.keys(pattern::random));
  return checked_against([=](auto policy) { thrust::sort(policy, keys.begin(), keys.end()); },
                         [=] { std::sort(keys.host_begin(), keys.host_end()); });
}

/// The values are the indices. Both libraries keep equal keys in order here.
calls sort_pairs(workload& work) {
  const auto keys = work.in_place<int>(work.keys(pattern::random));
  const auto values = work.in_place<int>(pattern::sorted);
  return checked_against([=](auto policy) { thrust::sort_by_key(policy, keys.begin(), keys.end(), values.begin()); },
                         [=] { sort_mirrors_by_key(keys, values); });
}

calls sort_by_comparison(workload& work) {
  const auto keys = work.in_place<int>(work.keys(pattern::random));
  return checked_against([=](auto policy) { thrust::sort(policy, keys.begin(), keys.end(), own_less()); },
                         [=] { std::sort(keys.host_begin(), keys.host_end()); });
}

calls lower_bounds(workload& work) {
  const auto items = sorted_input(work, work.size());
  const auto needles = work.input<int>(work.keys(pattern::random));
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::lower_bound(policy, items.begin(), items.end(), needles.begin(), needles.end(), out.begin());
      },
      [=] {
        std::transform(needles.host_begin(), needles.host_end(), out.host_begin(), [&](int needle) {
          return static_cast<int>(std::lower_bound(items.host_begin(), items.host_end(), needle) - items.host_begin());
        });
      });
}

calls merge_halves(workload& work) {
  const auto left = sorted_input(work, work.size() / 2);
  const auto right = sorted_input(work, work.size() - left.size);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) { thrust::merge(policy, left.begin(), left.end(), right.begin(), right.end(), out.begin()); },
      [=] { std::merge(left.host_begin(), left.host_end(), right.host_begin(), right.host_end(), out.host_begin()); });
}

calls unite_halves(workload& work) {
  const auto left = sorted_input(work, work.size() / 2);
  const auto right = sorted_input(work, work.size() - left.size);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        const auto end = thrust::set_union(policy, left.begin(), left.end(), right.begin(), right.end(), out.begin());
        return end - out.begin();
      },
      [=] {
        const int* const end =
            std::set_union(left.host_begin(), left.host_end(), right.host_begin(), right.host_end(), out.host_begin());
        return end - out.host_begin();
      });
}

}  // namespace

// A sort is held to what a radix sort moves: one read of the keys, then four passes over everything.
std::vector<benchmark_case> orderings() {
  return {{"sort_i32", sort_keys, 4, 4 + 4 * 8, basic | skewed_sort},
          {"sort_by_key_i32", sort_pairs, 8, 4 + 4 * 16, basic | skewed_sort},
          {"sort_comparator", sort_by_comparison, 4, 4 + 4 * 8, basic | skewed_sort},
          {"lower_bound_i32", lower_bounds, 8, 12, basic | skewed},
          {"merge_i32", merge_halves, 4, 8, basic | skewed},
          {"set_union_i32", unite_halves, 4, 8, basic | skewed}};
}

}  // namespace suite

// The suite's searches, merges and set operations on sorted ranges with runs of equal keys.
#include <thrust/binary_search.h>
#include <thrust/merge.h>
#include <thrust/set_operations.h>

#include <algorithm>

#include "cases.h"

namespace suite {
namespace {

calls search_sorted_needles(workload& work) {
  const auto items = work.input<int>(pattern::short_runs);
  const auto needles = work.input<int>(pattern::short_runs);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::upper_bound(policy, items.begin(), items.end(), needles.begin(), needles.end(), out.begin());
      },
      [=] {
        std::transform(needles.host_begin(), needles.host_end(), out.host_begin(), [&](int needle) {
          return static_cast<int>(std::upper_bound(items.host_begin(), items.host_end(), needle) - items.host_begin());
        });
      });
}

calls intersect_runs(workload& work) {
  const auto left = work.input<int>(pattern::medium_runs);
  const auto right = work.input<int>(pattern::medium_runs);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        return thrust::set_intersection(policy, left.begin(), left.end(), right.begin(), right.end(), out.begin()) -
               out.begin();
      },
      [=] {
        return std::set_intersection(left.host_begin(), left.host_end(), right.host_begin(), right.host_end(),
                                     out.host_begin()) -
               out.host_begin();
      });
}

calls subtract_runs(workload& work) {
  const auto left = work.input<std::int64_t>(pattern::short_runs);
  const auto right = work.input<std::int64_t>(pattern::short_runs);
  const auto out = work.output<std::int64_t>();
  return checked_against(
      [=](auto policy) {
        return thrust::set_difference(policy, left.begin(), left.end(), right.begin(), right.end(), out.begin()) -
               out.begin();
      },
      [=] {
        return std::set_difference(left.host_begin(), left.host_end(), right.host_begin(), right.host_end(),
                                   out.host_begin()) -
               out.host_begin();
      });
}

/// The keys of both inputs cover the same interval, in which the right one has four times as many.
calls merge_tables(workload& work) {
  const auto left = work.input<int>(pattern::short_runs, work.size() / 5);
  const auto right = work.input<int>(pattern::medium_runs, work.size() - left.size);
  const auto left_values = work.input<std::int64_t>(pattern::random, left.size);
  const auto right_values = work.input<std::int64_t>(pattern::random, right.size);
  const auto keys = work.output<int>();
  const auto values = work.output<std::int64_t>();
  return checked_against(
      [=](auto policy) {
        thrust::merge_by_key(policy, left.begin(), left.end(), right.begin(), right.end(), left_values.begin(),
                             right_values.begin(), keys.begin(), values.begin());
      },
      [=] {
        for (std::size_t l = 0, r = 0; l + r < keys.size;) {
          const bool takes_left = r == right.size || (l < left.size && left.host[l] <= right.host[r]);
          keys.host[l + r] = takes_left ? left.host[l] : right.host[r];
          values.host[l + r] = takes_left ? left_values.host[l] : right_values.host[r];
          ++(takes_left ? l : r);
        }
      });
}

}  // namespace

std::vector<benchmark_case> calls_on_runs() {
  return {{"upper_bound_sorted", search_sorted_needles, 8, 12, ordinary},
          {"set_intersection_runs", intersect_runs, 8, 8 + 4 * 0.77, ordinary},
          {"set_difference_runs", subtract_runs, 16, 16 + 8 * 0.23, ordinary},
          {"merge_by_key_runs", merge_tables, 12, 24, ordinary}};
}

}  // namespace suite

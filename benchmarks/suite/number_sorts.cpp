// The suite's sorts of numbers without values: wide, floating, narrow and sorted keys.
#include <thrust/functional.h>
#include <thrust/sort.h>

#include <algorithm>
#include <functional>

#include "cases.h"
#include "sorting.h"

namespace suite {
namespace {

template <class T>
calls sort_ascending(range<T> keys) {
  return checked_against([=](auto policy) { thrust::sort(policy, keys.begin(), keys.end()); },
                         [=] { std::sort(keys.host_begin(), keys.host_end()); });
}

calls sort_hashes(workload& work) {
  return sort_ascending(work.in_place<std::int64_t>(wide_keys{work.keys(pattern::random)}));
}

calls sort_measurements(workload& work) {
  return sort_ascending(work.in_place<double>(log_odds{work.keys(pattern::random)}));
}

calls sort_scores_descending(workload& work) {
  const auto keys = work.in_place<float>(odds<float>{pattern::random});
  return checked_against([=](auto policy) { thrust::sort(policy, keys.begin(), keys.end(), thrust::greater<float>()); },
                         [=] { std::sort(keys.host_begin(), keys.host_end(), std::greater<>()); });
}

/// The keys have both signs, so they vary in every bit although there are only 6,000 of them.
calls sort_altitudes(workload& work) { return sort_ascending(work.in_place<int>(uniform<int>{-400, 6000})); }

calls sort_again(workload& work) { return sort_ascending(work.in_place<int>(pattern::short_runs)); }

}  // namespace

std::vector<benchmark_case> number_sorts() {
  return {{"sort_i64", sort_hashes, 8, 16, ordinary | longest | skewed_sort},
          {"sort_f64", sort_measurements, 8, 16, ordinary | skewed_sort},
          {"sort_descending_f32", sort_scores_descending, 4, 8, ordinary},
          {"sort_narrow_i32", sort_altitudes, 4, 8, ordinary},
          {"sort_sorted_i32", sort_again, 4, 8, ordinary}};
}

}  // namespace suite

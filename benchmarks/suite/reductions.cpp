// The suite's reductions and its linear search.
#include <thrust/count.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/reduce.h>

#include <algorithm>
#include <numeric>

#include "cases.h"

namespace suite {
namespace {

calls sum(workload& work) {
  const auto in = work.input<int>(pattern::small);
  return checked_against([=](auto policy) { return thrust::reduce(policy, in.begin(), in.end()); },
                         [=] { return std::accumulate(in.host_begin(), in.host_end(), 0); });
}

calls extremes(workload& work) {
  const auto in = work.input<float>(work.keys(pattern::random));
  const auto size = static_cast<std::int64_t>(in.size);
  return checked_against(
      [=](auto policy) {
        const auto found = thrust::minmax_element(policy, in.begin(), in.end());
        return (found.first - in.begin()) * size + (found.second - in.begin());
      },
      // Thrust gives the first of the largest items, and std::minmax_element the last.
      [=] {
        return (std::min_element(in.host_begin(), in.host_end()) - in.host_begin()) * size +
               (std::max_element(in.host_begin(), in.host_end()) - in.host_begin());
      });
}

calls count_odd(workload& work) {
  const auto in = work.input<int>(pattern::small);
  return checked_against([=](auto policy) { return thrust::count_if(policy, in.begin(), in.end(), is_odd()); },
                         [=] { return std::count_if(in.host_begin(), in.host_end(), is_odd()); });
}

calls find_absent(workload& work) {
  const auto in = work.input<int>(pattern::small);
  return checked_against([=](auto policy) { return thrust::find(policy, in.begin(), in.end(), -1) - in.begin(); },
                         [=] { return std::find(in.host_begin(), in.host_end(), -1) - in.host_begin(); });
}

calls sum_by_key(workload& work) {
  const auto keys = work.input<int>(work.keys(pattern::short_runs));
  const auto values = work.input<int>(pattern::small);
  const auto run_keys = work.output<int>();
  const auto sums = work.output<int>();
  return checked_against(
      [=](auto policy) {
        const auto ends =
            thrust::reduce_by_key(policy, keys.begin(), keys.end(), values.begin(), run_keys.begin(), sums.begin());
        return ends.first - run_keys.begin();
      },
      [=] {
        std::int64_t runs = 0;
        for (std::size_t index = 0; index < keys.size; ++index) {
          if (index == 0 || keys.host[index] != keys.host[index - 1]) {
            run_keys.host[runs] = keys.host[index];
            sums.host[runs++] = 0;
          }
          sums.host[runs - 1] += values.host[index];
        }
        return runs;
      });
}

}  // namespace

std::vector<benchmark_case> reductions() {
  return {{"reduce_i32", sum, 4, 4, basic},
          {"minmax_element_f32", extremes, 4, 4, basic | skewed},
          {"count_if_i32", count_odd, 4, 4, basic},
          {"find_absent_i32", find_absent, 4, 4, basic},
          {"reduce_by_key_i32", sum_by_key, 8, 8 + 8.0 / 16, basic | skewed}};
}

}  // namespace suite

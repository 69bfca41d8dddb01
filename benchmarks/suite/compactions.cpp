// The suite's compactions by a stencil, of structs and in place. Past the new end of a range that is compacted in
// place, the libraries leave the items as they were, so the whole range is compared.
#include <thrust/copy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/unique.h>

#include <algorithm>

#include "cases.h"

namespace suite {

struct is_below {
  float limit;
  __host__ __device__ bool operator()(float x) const { return x < limit; }
};

struct ray {
  float direction[3];
  int pixel;
  int bounces_left;
};

struct rays {
  __host__ __device__ ray operator()(std::uint32_t seed, std::uint32_t index) const {
    const auto slope = static_cast<float>(item_at(pattern::random, ~seed, index));
    return {{slope, -slope, 1}, static_cast<int>(index), item_at(pattern::small, seed, index)};
  }
};

struct is_alive {
  __host__ __device__ bool operator()(const ray& each) const { return each.bounces_left > 0; }
};

namespace {

/// Of 100 equally likely values, so that `is_below{n}` holds for n%.
constexpr uniform<float> percentiles{0, 100};

calls find_rare_indices(workload& work) {
  const auto in = work.input<float>(percentiles);
  const auto out = work.output<int>();
  const is_below is_rare{3};
  return checked_against(
      [=](auto policy) {
        const thrust::counting_iterator<int> indices(0);
        return thrust::copy_if(policy, indices, indices + (in.end() - in.begin()), in.begin(), out.begin(), is_rare) -
               out.begin();
      },
      [=] {
        std::int64_t found = 0;
        for (std::size_t index = 0; index < in.size; ++index) {
          if (is_rare(in.host[index])) out.host[found++] = static_cast<int>(index);
        }
        return found;
      });
}

calls copy_live_rays(workload& work) {
  const auto in = work.input<ray>(rays());
  const auto out = work.output<ray>();
  return checked_against(
      [=](auto policy) { return thrust::copy_if(policy, in.begin(), in.end(), out.begin(), is_alive()) - out.begin(); },
      [=] { return std::copy_if(in.host_begin(), in.host_end(), out.host_begin(), is_alive()) - out.host_begin(); });
}

calls remove_a_fifth(workload& work) {
  const auto items = work.in_place<float>(percentiles);
  return checked_against(
      [=](auto policy) { return thrust::remove_if(policy, items.begin(), items.end(), is_below{20}) - items.begin(); },
      [=] { return std::remove_if(items.host_begin(), items.host_end(), is_below{20}) - items.host_begin(); });
}

calls partition_stably(workload& work) {
  const auto items = work.in_place<float>(percentiles);
  return checked_against(
      [=](auto policy) {
        return thrust::stable_partition(policy, items.begin(), items.end(), is_below{35}) - items.begin();
      },
      [=] { return std::stable_partition(items.host_begin(), items.host_end(), is_below{35}) - items.host_begin(); });
}

calls keep_first_of_each_key(workload& work) {
  const auto keys = work.in_place<int>(pattern::short_runs);
  const auto values = work.in_place<std::int64_t>(pattern::random);
  return checked_against(
      [=](auto policy) {
        return thrust::unique_by_key(policy, keys.begin(), keys.end(), values.begin()).first - keys.begin();
      },
      [=] {
        std::int64_t kept = 1;
        for (std::size_t index = 1; index < keys.size; ++index) {
          if (keys.host[index] == keys.host[kept - 1]) continue;
          keys.host[kept] = keys.host[index];
          values.host[kept++] = values.host[index];
        }
        return kept;
      });
}

}  // namespace

std::vector<benchmark_case> compactions() {
  return {{"copy_if_indices", find_rare_indices, 4, 4 + 4 * 0.03, ordinary},
          {"copy_if_structs", copy_live_rays, 20, 20 + 20 * 0.75, ordinary},
          {"remove_if_f32", remove_a_fifth, 4, 4 + 4 * 0.8, ordinary},
          {"stable_partition_f32", partition_stably, 4, 8, ordinary},
          {"unique_by_key", keep_first_of_each_key, 12, 12 + 12.0 / 16, ordinary}};
}

}  // namespace suite

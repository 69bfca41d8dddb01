// The suite's stable sorts of numbers that carry values.
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sort.h>

#include "cases.h"
#include "sorting.h"

namespace suite {

/// Times in nanoseconds within about one day, long after the epoch. Only the low 47 bits vary.
struct timestamps {
  __host__ __device__ std::int64_t operator()(std::uint32_t seed, std::uint32_t index) const {
    constexpr std::uint64_t day = 86'400'000'000'000;
    const auto bits = static_cast<std::uint64_t>(wide_keys{pattern::random}(seed, index));
    return static_cast<std::int64_t>(20'000 * day + bits % day);
  }
};

namespace {

template <class Key>
calls sort_with_indices(workload& work, range<Key> keys) {
  const auto indices = work.in_place<int>(pattern::sorted);
  return checked_against(
      [=](auto policy) { thrust::stable_sort_by_key(policy, keys.begin(), keys.end(), indices.begin()); },
      [=] { sort_mirrors_by_key(keys, indices); });
}

calls order_by_category(workload& work) { return sort_with_indices(work, work.in_place<int>(uniform<int>{0, 70000})); }

calls order_by_hash(workload& work) {
  return sort_with_indices(work, work.in_place<std::int64_t>(wide_keys{work.keys(pattern::random)}));
}

calls order_by_time(workload& work) { return sort_with_indices(work, work.in_place<std::int64_t>(timestamps())); }

calls sort_columns_by_score(workload& work) {
  const auto scores = work.in_place<float>(odds<float>{pattern::random});
  const auto ids = work.in_place<std::int64_t>(pattern::sorted);
  const auto weights = work.in_place<float>(pattern::random);
  return checked_against(
      [=](auto policy) {
        thrust::stable_sort_by_key(policy, scores.begin(), scores.end(),
                                   thrust::make_zip_iterator(ids.begin(), weights.begin()));
      },
      [=] { sort_mirrors_by_key(scores, ids, weights); });
}

}  // namespace

std::vector<benchmark_case> sorts_with_values() {
  return {{"sort_by_narrow_key", order_by_category, 8, 16, ordinary},
          {"sort_by_key_i64", order_by_hash, 12, 24, ordinary | skewed_sort},
          {"sort_by_timestamp", order_by_time, 12, 24, ordinary},
          {"sort_zipped_values", sort_columns_by_score, 16, 32, ordinary}};
}

}  // namespace suite

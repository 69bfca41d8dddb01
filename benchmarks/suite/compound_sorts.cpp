// The suite's stable sorts whose keys are not plain numbers: zips, records, and indices into an array of scores.
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sort.h>

#include <algorithm>
#include <utility>

#include "cases.h"
#include "sorting.h"

namespace suite {

struct trade {
  std::int64_t id;
  double price;
  double volume;
  int buyer;
  int seller;
};

struct trades {
  pattern prices;

  __host__ __device__ trade operator()(std::uint32_t seed, std::uint32_t index) const {
    const int party = item_at(pattern::random, ~seed, index);
    return {index, odds<double>{prices}(seed, index), 1, party % 1000, party / 1000};
  }
};

struct is_cheaper {
  __host__ __device__ bool operator()(const trade& left, const trade& right) const { return left.price < right.price; }
};

struct scores_higher {
  const float* scores;
  __host__ __device__ bool operator()(int left, int right) const { return scores[left] > scores[right]; }
};

namespace {

/// The edges of a graph in which a vertex has 16 on average, each with a weight.
calls sort_edges(workload& work) {
  const uniform<int> vertices{0, work.size() / 16};
  const auto from = work.in_place<int>(vertices);
  const auto to = work.in_place<int>(vertices);
  const auto weights = work.in_place<double>(pattern::sorted);
  return checked_against(
      [=](auto policy) {
        thrust::stable_sort_by_key(policy, thrust::make_zip_iterator(from.begin(), to.begin()),
                                   thrust::make_zip_iterator(from.end(), to.end()), weights.begin());
      },
      [=] {
        const auto edge = [&](std::size_t row) { return std::pair(from.host[row], to.host[row]); };
        sort_mirror_rows(
            from.size, [&](std::size_t left, std::size_t right) { return edge(left) < edge(right); }, from, to,
            weights);
      });
}

calls sort_trades(workload& work) {
  const auto items = work.in_place<trade>(trades{work.keys(pattern::random)});
  return checked_against([=](auto policy) { thrust::stable_sort(policy, items.begin(), items.end(), is_cheaper()); },
                         [=] { std::stable_sort(items.host_begin(), items.host_end(), is_cheaper()); });
}

calls rank_by_score(workload& work) {
  const auto scores = work.input<float>(odds<float>{pattern::random});
  const auto indices = work.in_place<int>(pattern::sorted);
  return checked_against(
      [=](auto policy) { thrust::stable_sort(policy, indices.begin(), indices.end(), scores_higher{scores.device}); },
      [=] { std::stable_sort(indices.host_begin(), indices.host_end(), scores_higher{scores.host}); });
}

}  // namespace

std::vector<benchmark_case> compound_sorts() {
  return {{"sort_zipped_keys", sort_edges, 16, 32, ordinary},
          {"sort_records", sort_trades, 32, 64, ordinary | skewed_sort},
          {"sort_by_lookup", rank_by_score, 4, 12, ordinary}};
}

}  // namespace suite

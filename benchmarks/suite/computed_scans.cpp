// The suite's scans and sums by key whose inputs or keys are converted, reversed or computed.
#include <thrust/functional.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/transform_scan.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>

#include "cases.h"

namespace suite {

struct one_if_positive {
  __host__ __device__ int operator()(float x) const { return x > 0 ? 1 : 0; }
};

struct row_of_index {
  int columns;
  __host__ __device__ int operator()(int index) const { return index / columns; }
};

namespace {

/// The row of each item of a matrix that is stored row by row.
auto row_numbers(int columns) {
  return thrust::make_transform_iterator(thrust::counting_iterator<int>(0), row_of_index{columns});
}

calls running_totals(workload& work) {
  const auto in = work.input<double>(uniform<double>{-50, 200});
  const auto out = work.output<double>();
  return checked_against([=](auto policy) { thrust::inclusive_scan(policy, in.begin(), in.end(), out.begin()); },
                         [=] { std::partial_sum(in.host_begin(), in.host_end(), out.host_begin()); });
}

calls rank_positives(workload& work) {
  const auto in = work.input<float>(pattern::random);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::transform_inclusive_scan(policy, in.begin(), in.end(), out.begin(), one_if_positive(),
                                         thrust::plus<int>());
      },
      [=] {
        std::transform(in.host_begin(), in.host_end(), out.host_begin(), one_if_positive());
        std::partial_sum(out.host_begin(), out.host_end(), out.host_begin());
      });
}

calls offsets_from_lengths(workload& work) {
  const auto lengths = work.input<int>(uniform<int>{0, 4000});
  const auto offsets = work.output<std::int64_t>();
  return checked_against(
      [=](auto policy) {
        thrust::exclusive_scan(policy, lengths.begin(), lengths.end(), offsets.begin(), std::int64_t{0});
      },
      [=] { std::exclusive_scan(lengths.host_begin(), lengths.host_end(), offsets.host_begin(), std::int64_t{0}); });
}

calls suffix_minima(workload& work) {
  const auto in = work.input<float>(pattern::nearly_sorted);
  const auto out = work.output<float>();
  return checked_against(
      [=](auto policy) {
        thrust::inclusive_scan(policy, thrust::make_reverse_iterator(in.end()),
                               thrust::make_reverse_iterator(in.begin()), thrust::make_reverse_iterator(out.end()),
                               thrust::minimum<float>());
      },
      [=] {
        std::partial_sum(std::reverse_iterator(in.host_end()), std::reverse_iterator(in.host_begin()),
                         std::reverse_iterator(out.host_end()), [](float x, float y) { return std::min(x, y); });
      });
}

calls scan_rows(workload& work) {
  static constexpr int columns = 1920;
  const auto in = work.input<float>(pattern::small);
  const auto out = work.output<float>();
  return checked_against(
      [=](auto policy) {
        const auto rows = row_numbers(columns);
        thrust::inclusive_scan_by_key(policy, rows, rows + (in.end() - in.begin()), in.begin(), out.begin());
      },
      [=] {
        for (std::size_t index = 0; index < in.size; ++index) {
          out.host[index] = in.host[index] + (index % columns == 0 ? 0 : out.host[index - 1]);
        }
      });
}

calls sum_rows(workload& work) {
  static constexpr int columns = 300;
  const auto in = work.input<double>(uniform<double>{-50, 200});
  const auto sums = work.output<double>();
  return checked_against(
      [=](auto policy) {
        const auto rows = row_numbers(columns);
        const auto ends = thrust::reduce_by_key(policy, rows, rows + (in.end() - in.begin()), in.begin(),
                                                thrust::make_discard_iterator(), sums.begin());
        return ends.second - sums.begin();
      },
      [=] {
        std::int64_t rows = 0;
        for (std::size_t first = 0; first < in.size; first += columns) {
          sums.host[rows++] = std::accumulate(in.host + first, in.host + std::min(first + columns, in.size), 0.0);
        }
        return rows;
      });
}

calls encode_run_lengths(workload& work) {
  const auto in = work.input<int>(pattern::medium_runs);
  const auto keys = work.output<int>();
  const auto lengths = work.output<int>();
  return checked_against(
      [=](auto policy) {
        const auto ends = thrust::reduce_by_key(policy, in.begin(), in.end(), thrust::make_constant_iterator(1),
                                                keys.begin(), lengths.begin());
        return ends.first - keys.begin();
      },
      [=] {
        std::int64_t runs = 0;
        for (int* first = in.host_begin(); first != in.host_end(); first += lengths.host[runs++]) {
          keys.host[runs] = *first;
          lengths.host[runs] = static_cast<int>(std::upper_bound(first, in.host_end(), *first) - first);
        }
        return runs;
      });
}

}  // namespace

std::vector<benchmark_case> computed_scans() {
  return {{"inclusive_scan_f64", running_totals, 8, 16, ordinary},
          {"scan_of_flags", rank_positives, 4, 8, ordinary},
          {"scan_i32_to_i64", offsets_from_lengths, 4, 12, ordinary},
          {"scan_reversed_min", suffix_minima, 4, 8, ordinary},
          {"scan_rows_f32", scan_rows, 4, 8, ordinary},
          {"sum_rows_f64", sum_rows, 8, 8, ordinary},
          {"run_lengths", encode_run_lengths, 4, 4 + 8.0 / 64, ordinary}};
}

}  // namespace suite

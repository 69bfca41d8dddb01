// The suite's reductions of computed values, of two ranges and into a struct. The data are whole numbers, so that
// floating sums are exact in any order.
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/functional.h>
#include <thrust/inner_product.h>
#include <thrust/transform_reduce.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "cases.h"

namespace suite {

struct squared_deviation {
  double mean;
  __host__ __device__ double operator()(float x) const { return (x - mean) * (x - mean); }
};

struct summary {
  double sum;
  double sum_of_squares;
  float least;
  float greatest;
};

struct summary_of_one {
  __host__ __device__ summary operator()(double x) const {
    return {x, x * x, static_cast<float>(x), static_cast<float>(x)};
  }
};

struct combine_summaries {
  __host__ __device__ summary operator()(const summary& left, const summary& right) const {
    return {left.sum + right.sum, left.sum_of_squares + right.sum_of_squares,
            right.least < left.least ? right.least : left.least,
            right.greatest > left.greatest ? right.greatest : left.greatest};
  }
};

namespace {

/// Depends on every member.
std::int64_t as_number(const summary& whole) {
  return static_cast<std::int64_t>(whole.sum + 3 * whole.sum_of_squares + 5 * whole.least + 7 * whole.greatest);
}

calls sum_squared_deviations(workload& work) {
  const auto in = work.input<float>(uniform<float>{0, 101});
  const squared_deviation deviation{50};
  return checked_against(
      [=](auto policy) {
        return static_cast<std::int64_t>(
            thrust::transform_reduce(policy, in.begin(), in.end(), deviation, 0.0, thrust::plus<double>()));
      },
      [=] {
        return static_cast<std::int64_t>(
            std::transform_reduce(in.host_begin(), in.host_end(), 0.0, std::plus<>(), deviation));
      });
}

calls dot_product(workload& work) {
  const auto x = work.input<double>(uniform<double>{-50, 200});
  const auto y = work.input<double>(uniform<double>{-50, 200});
  return checked_against(
      [=](auto policy) {
        return static_cast<std::int64_t>(thrust::inner_product(policy, x.begin(), x.end(), y.begin(), 0.0));
      },
      [=] { return static_cast<std::int64_t>(std::inner_product(x.host_begin(), x.host_end(), y.host_begin(), 0.0)); });
}

calls summarise(workload& work) {
  const auto in = work.input<double>(uniform<double>{-50, 200});
  const summary none{0, 0, 1e9F, -1e9F};
  return checked_against(
      [=](auto policy) {
        return as_number(
            thrust::transform_reduce(policy, in.begin(), in.end(), summary_of_one(), none, combine_summaries()));
      },
      [=] {
        return as_number(
            std::transform_reduce(in.host_begin(), in.host_end(), none, combine_summaries(), summary_of_one()));
      });
}

calls find_least(workload& work) {
  const auto in = work.input<double>(pattern::random);
  return checked_against([=](auto policy) { return thrust::min_element(policy, in.begin(), in.end()) - in.begin(); },
                         [=] { return std::min_element(in.host_begin(), in.host_end()) - in.host_begin(); });
}

/// The ranges are equal, so all of both must be read.
calls compare_ranges(workload& work) {
  const auto left = work.input<int>(pattern::sorted);
  const auto right = work.input<int>(pattern::sorted);
  return checked_against([=](auto policy) { return thrust::equal(policy, left.begin(), left.end(), right.begin()); },
                         [=] { return std::equal(left.host_begin(), left.host_end(), right.host_begin()); });
}

}  // namespace

std::vector<benchmark_case> statistics() {
  return {{"variance_f32", sum_squared_deviations, 4, 4, ordinary},
          {"inner_product_f64", dot_product, 16, 16, ordinary},
          {"reduce_struct", summarise, 8, 8, ordinary},
          {"min_element_f64", find_least, 8, 8, ordinary},
          {"equal_i32", compare_ranges, 8, 8, ordinary}};
}

}  // namespace suite

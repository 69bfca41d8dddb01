// The suite's scans.
#include <thrust/iterator/zip_iterator.h>
#include <thrust/scan.h>
#include <thrust/tuple.h>

#include <numeric>

#include "cases.h"

namespace suite {

using int_pair = thrust::tuple<int, int>;

struct add_pairs {
  __host__ __device__ int_pair operator()(const int_pair& left, const int_pair& right) const {
    return {thrust::get<0>(left) + thrust::get<0>(right), thrust::get<1>(left) + thrust::get<1>(right)};
  }
};

namespace {

template <class T>
calls exclusive_sums(workload& work) {
  const auto in = work.input<T>(std::is_floating_point_v<T> ? pattern::cancelling : pattern::small);
  const auto out = work.output<T>();
  return checked_against([=](auto policy) { thrust::exclusive_scan(policy, in.begin(), in.end(), out.begin()); },
                         [=] { std::exclusive_scan(in.host_begin(), in.host_end(), out.host_begin(), T()); });
}

calls byte_sums(workload& work) {
  const auto in = work.input<std::uint8_t>(pattern::small);
  const auto out = work.output<std::uint8_t>();
  return checked_against(
      [=](auto policy) { thrust::inclusive_scan(policy, in.begin(), in.end(), out.begin()); },
      [=] { std::partial_sum(in.host_begin(), in.host_end(), out.host_begin(), std::plus<std::uint8_t>()); });
}

calls tuple_sums(workload& work) {
  const auto in = work.input<int_pair>(pattern::small);
  const auto out = work.output<int_pair>();
  return checked_against(
      [=](auto policy) { thrust::inclusive_scan(policy, in.begin(), in.end(), out.begin(), add_pairs()); },
      [=] { std::partial_sum(in.host_begin(), in.host_end(), out.host_begin(), add_pairs()); });
}

calls zip_sums(workload& work) {
  const auto left = work.input<int>(pattern::small);
  const auto right = work.input<int>(pattern::small);
  const auto left_out = work.output<int>();
  const auto right_out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::inclusive_scan(policy, thrust::make_zip_iterator(left.begin(), right.begin()),
                               thrust::make_zip_iterator(left.end(), right.end()),
                               thrust::make_zip_iterator(left_out.begin(), right_out.begin()), add_pairs());
      },
      [=] {
        std::partial_sum(left.host_begin(), left.host_end(), left_out.host_begin());
        std::partial_sum(right.host_begin(), right.host_end(), right_out.host_begin());
      });
}

calls sums_by_key(workload& work) {
  const auto keys = work.input<int>(work.keys(pattern::short_runs));
  const auto values = work.input<int>(pattern::small);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::inclusive_scan_by_key(policy, keys.begin(), keys.end(), values.begin(), out.begin());
      },
      [=] {
        for (std::size_t index = 0; index < keys.size; ++index) {
          const bool continues = index > 0 && keys.host[index] == keys.host[index - 1];
          out.host[index] = values.host[index] + (continues ? out.host[index - 1] : 0);
        }
      });
}

}  // namespace

std::vector<benchmark_case> scans() {
  return {{"exclusive_scan_i32", exclusive_sums<int>, 4, 8, basic},
          {"exclusive_scan_f32", exclusive_sums<float>, 4, 8, basic},
          {"exclusive_scan_i64", exclusive_sums<std::int64_t>, 8, 16, basic},
          {"inclusive_scan_u8", byte_sums, 1, 2, basic},
          {"inclusive_scan_tuple", tuple_sums, 8, 16, basic},
          {"inclusive_scan_zip", zip_sums, 8, 16, basic},
          {"scan_by_key_i32", sums_by_key, 8, 12, basic | skewed}};
}

}  // namespace suite

// The suite's calls in which each output depends on one or two inputs.
#include <thrust/adjacent_difference.h>
#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reverse.h>
#include <thrust/tuple.h>

#include <algorithm>
#include <numeric>

#include "cases.h"

namespace suite {

/// One step of a falling particle, which is a tuple of references to its height and its speed.
struct fall {
  template <class Particle>
  __host__ __device__ void operator()(Particle particle) const {
    thrust::get<1>(particle) -= 0.25F;
    thrust::get<0>(particle) += thrust::get<1>(particle);
  }
};

namespace {

calls move_particles(workload& work) {
  const auto heights = work.in_place<float>(uniform<float>{0, 5000});
  const auto speeds = work.in_place<float>(pattern::cancelling);
  return checked_against(
      [=](auto policy) {
        thrust::for_each(policy, thrust::make_zip_iterator(heights.begin(), speeds.begin()),
                         thrust::make_zip_iterator(heights.end(), speeds.end()), fall());
      },
      [=] {
        for (std::size_t index = 0; index < heights.size; ++index) {
          fall()(thrust::tie(heights.host[index], speeds.host[index]));
        }
      });
}

calls gather_at_random(workload& work) {
  const auto map = work.input<int>(uniform<int>{0, work.size()});
  const auto in = work.input<float>(pattern::random);
  const auto out = work.output<float>();
  return checked_against(
      [=](auto policy) { thrust::gather(policy, map.begin(), map.end(), in.begin(), out.begin()); },
      [=] { std::transform(map.host_begin(), map.host_end(), out.host_begin(), [&](int at) { return in.host[at]; }); });
}

template <class T>
calls differences(range<T> in, range<T> out) {
  return checked_against([=](auto policy) { thrust::adjacent_difference(policy, in.begin(), in.end(), out.begin()); },
                         [=] { std::adjacent_difference(in.host_begin(), in.host_end(), out.host_begin()); });
}

calls differences_apart(workload& work) {
  const auto in = work.input<float>(uniform<float>{0, 5000});
  return differences(in, work.output<float>());
}

calls differences_in_place(workload& work) {
  const auto offsets = work.in_place<std::int64_t>(pattern::nearly_sorted);
  return differences(offsets, offsets);
}

calls fill_doubles(workload& work) {
  const auto out = work.output<double>();
  return checked_against([=](auto policy) { thrust::fill(policy, out.begin(), out.end(), 0.1); },
                         [=] { std::fill(out.host_begin(), out.host_end(), 0.1); });
}

calls reverse_floats(workload& work) {
  const auto items = work.in_place<float>(pattern::random);
  return checked_against([=](auto policy) { thrust::reverse(policy, items.begin(), items.end()); },
                         [=] { std::reverse(items.host_begin(), items.host_end()); });
}

}  // namespace

std::vector<benchmark_case> elementwise_calls() {
  return {{"for_each_zip_f32", move_particles, 8, 16, ordinary},
          {"gather_f32", gather_at_random, 8, 12, ordinary},
          {"differences_f32", differences_apart, 4, 8, ordinary},
          {"differences_in_place", differences_in_place, 8, 16, ordinary},
          {"fill_f64", fill_doubles, 8, 8, ordinary},
          {"reverse_f32", reverse_floats, 4, 8, ordinary}};
}

}  // namespace suite

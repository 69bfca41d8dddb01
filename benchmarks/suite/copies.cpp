// The suite's cases that write a range item by item: a transform, compactions, and a new vector.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/transform.h>
#include <thrust/unique.h>

#include <algorithm>

#include "cases.h"

namespace suite {

struct scale_and_add {
  float scale;
  __host__ __device__ float operator()(float x, float y) const { return scale * x + y; }
};

namespace {

calls saxpy(workload& work) {
  const auto x = work.input<float>(pattern::small);
  const auto y = work.input<float>(pattern::small);
  const auto out = work.output<float>();
  return checked_against(
      [=](auto policy) { thrust::transform(policy, x.begin(), x.end(), y.begin(), out.begin(), scale_and_add{4}); },
      [=] { std::transform(x.host_begin(), x.host_end(), y.host_begin(), out.host_begin(), scale_and_add{4}); });
}

calls copy_odd(workload& work) {
  const auto in = work.input<int>(work.keys(pattern::small));
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) { return thrust::copy_if(policy, in.begin(), in.end(), out.begin(), is_odd()) - out.begin(); },
      [=] { return std::copy_if(in.host_begin(), in.host_end(), out.host_begin(), is_odd()) - out.host_begin(); });
}

calls copy_unique(workload& work) {
  const auto in = work.input<int>(work.keys(pattern::small));
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) { return thrust::unique_copy(policy, in.begin(), in.end(), out.begin()) - out.begin(); },
      [=] { return std::unique_copy(in.host_begin(), in.host_end(), out.host_begin()) - out.host_begin(); });
}

/// The time includes the vector's destruction. A vector takes no policy, so an allocator changes nothing.
calls new_vector(workload& work) {
  const auto out = work.output<int>();
  calls made = checked_against([=](auto /*policy*/) { const thrust::device_vector<int> items(out.size); },
                               [=] { std::fill(out.host_begin(), out.host_end(), 0); });
  made.keeping_result = [=] {
    const thrust::device_vector<int> items(out.size);
    thrust::copy(items.begin(), items.end(), out.begin());
    return 0;
  };
  return made;
}

}  // namespace

std::vector<benchmark_case> copies() {
  return {{"transform_saxpy", saxpy, 8, 12, basic},
          {"copy_if_i32", copy_odd, 4, 4 + 4 * 0.5, basic | skewed},
          {"unique_copy_i32", copy_unique, 4, 4 + 4 * 0.75, basic | skewed},
          {"device_vector", new_vector, 4, 4, basic | three_million}};
}

}  // namespace suite

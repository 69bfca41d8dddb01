// The suite's copies between the device and pageable memory. They take no policy, so an allocator changes nothing.
#include <thrust/copy.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "../timing.h"
#include "cases.h"

namespace suite {
namespace {

calls upload(workload& work) {
  const auto in = work.input<float>(pattern::random);
  const auto out = work.output<float>();
  const auto pageable = std::make_shared<std::vector<float>>(in.size);
  harness::check(hipMemcpy(pageable->data(), in.device, in.size * sizeof(float), hipMemcpyDeviceToHost));
  return checked_against([=](auto /*policy*/) { thrust::copy(pageable->begin(), pageable->end(), out.begin()); },
                         [=] { std::copy(in.host_begin(), in.host_end(), out.host_begin()); });
}

calls download(workload& work) {
  const auto in = work.input<float>(pattern::random);
  const auto out = work.output<float>();
  const auto pageable = std::make_shared<std::vector<float>>(in.size);
  calls made = checked_against([=](auto /*policy*/) { thrust::copy(in.begin(), in.end(), pageable->begin()); },
                               [=] { std::copy(in.host_begin(), in.host_end(), out.host_begin()); });
  made.keeping_result = [=, call = made.with_default_policy] {
    call();
    harness::check(hipMemcpy(out.device, pageable->data(), in.size * sizeof(float), hipMemcpyHostToDevice));
    return 0;
  };
  return made;
}

/// Reads 32 elements from all over the range, one at a time.
calls sample(workload& work) {
  const auto in = work.input<int>(pattern::random);
  const auto sum_of_samples = [size = static_cast<std::ptrdiff_t>(in.size)](auto items) {
    std::int64_t sum = 0;
    for (std::ptrdiff_t part = 0; part < 32; ++part) sum += int{items[part * size / 32]};
    return sum;
  };
  return checked_against([=](auto /*policy*/) { return sum_of_samples(in.begin()); },
                         [=] { return sum_of_samples(in.host_begin()); });
}

}  // namespace

std::vector<benchmark_case> transfers() {
  return {{"upload_f32", upload, 4, 4, ordinary},
          {"download_f32", download, 4, 4, ordinary},
          {"read_32_elements", sample, 4, 0, ordinary}};
}

}  // namespace suite

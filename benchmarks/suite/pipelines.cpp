// The suite's chains of calls. Their times include making and destroying their temporary vectors, which use the
// default allocator under every policy.
#include <thrust/device_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <algorithm>
#include <map>

#include "cases.h"

namespace suite {
namespace {

/// Counts how often each key occurs, and leaves the input as it is.
calls sparse_histogram(workload& work) {
  const auto in = work.input<int>(pattern::duplicates);
  const auto keys = work.output<int>();
  const auto counts = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::device_vector<int> sorted(in.begin(), in.end());
        thrust::sort(policy, sorted.begin(), sorted.end());
        const auto ends = thrust::reduce_by_key(policy, sorted.begin(), sorted.end(), thrust::make_constant_iterator(1),
                                                keys.begin(), counts.begin());
        return ends.first - keys.begin();
      },
      [=] {
        std::map<int, int> histogram;
        std::for_each(in.host_begin(), in.host_end(), [&](int key) { ++histogram[key]; });
        std::int64_t bins = 0;
        for (const auto& bin : histogram) {
          keys.host[bins] = bin.first;
          counts.host[bins++] = bin.second;
        }
        return bins;
      });
}

/// A compaction as it is often written by hand: flags, their scan, a scatter, and the last flag and place read back.
calls compact_in_steps(workload& work) {
  const auto in = work.input<int>(pattern::random);
  const auto out = work.output<int>();
  return checked_against(
      [=](auto policy) {
        thrust::device_vector<int> flags(in.size);
        thrust::device_vector<int> places(in.size);
        thrust::transform(policy, in.begin(), in.end(), flags.begin(), is_odd());
        thrust::exclusive_scan(policy, flags.begin(), flags.end(), places.begin());
        thrust::scatter_if(policy, in.begin(), in.end(), places.begin(), flags.begin(), out.begin());
        return int{places.back()} + int{flags.back()};
      },
      [=] { return std::copy_if(in.host_begin(), in.host_end(), out.host_begin(), is_odd()) - out.host_begin(); });
}

}  // namespace

std::vector<benchmark_case> pipelines() {
  return {{"pipeline_histogram", sparse_histogram, 4, 4, ordinary},
          {"pipeline_compaction", compact_in_steps, 4, 4 + 4 * 0.5, ordinary}};
}

}  // namespace suite

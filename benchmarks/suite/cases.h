// What a case of the suite consists of, and the families of cases.
#pragma once

#include <thrust/execution_policy.h>

#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "device_memory.h"
#include "workload.h"

namespace suite {

/// One algorithm on one workload, three ways. Each gives a number for what the algorithm returned.
struct calls {
  std::function<std::int64_t()> with_default_policy;
  std::function<std::int64_t(scratch_allocator&)> with_allocator;
  std::function<std::int64_t()> on_mirrors;
  /// For a call that leaves nothing to check: the same call, which then copies its result to the workload.
  std::function<std::int64_t()> keeping_result = nullptr;
};

template <class Call, class... Policy>
std::int64_t result_or_zero(const Call& call, Policy... policy) {
  if constexpr (std::is_void_v<decltype(call(policy...))>) {
    call(policy...);
    return 0;
  } else {
    return call(policy...);
  }
}

/// `call` takes a policy. `reference` does the same to the mirrors, without Thrust's algorithms.
template <class Call, class Reference>
calls checked_against(Call call, Reference reference) {
  return {[call] { return result_or_zero(call, thrust::device); },
          [call](scratch_allocator& scratch) { return result_or_zero(call, thrust::device(scratch)); },
          [reference] { return result_or_zero(reference); }};
}

/// The groups of variants that a case is timed in. main.cpp gives their lengths and their data.
enum variant_group : std::uint8_t {
  basic = 1,           // five powers of two, and also odd lengths and unaligned ranges
  ordinary = 2,        // a short, a middle and a long range
  skewed = 4,          // four skewed patterns in place of the keys
  skewed_sort = 8,     // eight such patterns
  longest = 16,        // 2^28 items
  three_million = 32,  // that many items
};

struct benchmark_case {
  const char* name;
  calls (*prepare)(workload&);
  int input_bytes;     // for each item
  double moved_bytes;  // for each item, what the case must read and write on its usual data
  int variant_groups;
};

struct is_odd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

// The basic cases.
std::vector<benchmark_case> scans();
std::vector<benchmark_case> reductions();
std::vector<benchmark_case> copies();
std::vector<benchmark_case> orderings();

// The further cases.
std::vector<benchmark_case> number_sorts();
std::vector<benchmark_case> sorts_with_values();
std::vector<benchmark_case> compound_sorts();
std::vector<benchmark_case> computed_scans();
std::vector<benchmark_case> statistics();
std::vector<benchmark_case> elementwise_calls();
std::vector<benchmark_case> compactions();
std::vector<benchmark_case> calls_on_runs();
std::vector<benchmark_case> pipelines();
std::vector<benchmark_case> transfers();

}  // namespace suite

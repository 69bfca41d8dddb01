// How the GPU benchmarks time a call.
#pragma once

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace harness {

inline void check(hipError_t status) {
  if (status != hipSuccess) throw std::runtime_error(hipGetErrorString(status));
}

/// The median wall time of `call`, which blocks, after a warm-up call. It is taken over 101 calls, or over as few as 3
/// once they have taken 20 ms. `reset` runs before each, untimed.
template <class Call, class Reset>
double median_seconds(Call call, Reset reset) {
  const auto seconds = [&] {
    reset();
    check(hipDeviceSynchronize());
    const auto start = std::chrono::steady_clock::now();
    call();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  seconds();
  std::vector<double> times{seconds()};
  double spent = 0;
  do {
    for (int pair = 0; pair < 2; ++pair) spent += times.emplace_back(seconds());
  } while (times.size() < 101 && spent < 0.02);
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

/// Reports `median_seconds` as the time of a benchmark that `report_median` has set up.
template <class Call, class Reset>
void time_calls(benchmark::State& state, Call call, Reset reset) {
  const double seconds = median_seconds(call, reset);
  for ([[maybe_unused]] const auto iteration : state) state.SetIterationTime(seconds);
}

inline void report_median(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Iterations(1)->Unit(benchmark::kMicrosecond);
}

}  // namespace harness

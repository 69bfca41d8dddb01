// What the benchmarks share. They call only Thrust's public interface and HIP's, so each builds against either
// library.
#pragma once

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/transform.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace harness {

inline void check(hipError_t status) {
  if (status != hipSuccess) throw std::runtime_error(hipGetErrorString(status));
}

/// A number below `bound` that looks random, from an index.
struct scrambled {
  std::uint32_t bound;
  std::uint32_t seed;

  __host__ __device__ int operator()(std::size_t index) const {
    std::uint64_t bits = (index + seed * 0x51ed27ULL + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 31)) * 0xbf58476d1ce4e5b9ULL;
    return static_cast<int>((bits >> 32) % bound);
  }
};

inline thrust::device_vector<int> random_ints(std::size_t size, std::uint32_t bound, std::uint32_t seed = 0) {
  thrust::device_vector<int> items(size);
  const thrust::counting_iterator<std::size_t> indices(0);
  thrust::transform(indices, indices + static_cast<std::ptrdiff_t>(size), items.begin(), scrambled{bound, seed});
  return items;
}

template <class T>
std::vector<T> on_host(const thrust::device_vector<T>& items) {
  std::vector<T> copy(items.size());
  thrust::copy(items.begin(), items.end(), copy.begin());
  return copy;
}

/// Times the wall clock of `call`, which blocks, after two warm-up calls. `reset` runs before each, untimed.
template <class Call, class Reset>
void time_calls(benchmark::State& state, Call call, Reset reset) {
  const auto seconds = [&] {
    reset();
    check(hipDeviceSynchronize());
    const auto start = std::chrono::steady_clock::now();
    call();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  seconds();
  seconds();
  std::vector<double> times(21);
  for ([[maybe_unused]] const auto iteration : state) {
    for (double& time : times) time = seconds();
    std::sort(times.begin(), times.end());
    state.SetIterationTime(times[times.size() / 2]);
  }
}

/// The one iteration reports the median of 21 calls.
inline void report_median(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Iterations(1)->Unit(benchmark::kMicrosecond);
}

}  // namespace harness

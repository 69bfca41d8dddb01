// Block scans and reductions in kernels that do nothing else. Built against CUB, both kinds of case use CUB.
#include <cub/cub.cuh>
#include <string>

#include "timing.h"

#if __has_include(<thrust/cooperative.h>)
#include <thrust/cooperative.h>
#define HAS_COOPERATIVE 1
#endif

namespace {

constexpr int rounds = 256;
constexpr int grid_threads = 1 << 22;

template <class T, int Threads>
struct by_cub_names {
  template <int Items>
  __device__ static void scan(T (&items)[Items]) {
    cub::BlockScan<T, Threads>().ExclusiveSum(items, items);
    __syncthreads();
  }

  template <int Items>
  __device__ static void reduce(T (&items)[Items]) {
    const T sum = cub::BlockReduce<T, Threads>().Sum(items);
    __syncthreads();
    if (threadIdx.x == 0) items[0] = sum;
  }
};

#ifdef HAS_COOPERATIVE
template <class T, int Threads>
struct by_cooperative {
  template <int Items>
  __device__ static void scan(T (&items)[Items]) {
    thrust::cooperative::exclusive_scan(thrust::cooperative::block<Threads>(), items, thrust::plus<>());
  }

  template <int Items>
  __device__ static void reduce(T (&items)[Items]) {
    items[0] += thrust::cooperative::reduce(thrust::cooperative::block<Threads>(), items, thrust::plus<>());
  }
};
#else
/// thrust::cooperative gives the sum to every thread, which takes CUB a word of shared memory.
template <class T, int Threads>
struct by_cooperative : by_cub_names<T, Threads> {
  template <int Items>
  __device__ static void reduce(T (&items)[Items]) {
    __shared__ T shared;
    const T sum = cub::BlockReduce<T, Threads>().Sum(items);
    if (threadIdx.x == 0) shared = sum;
    __syncthreads();
    items[0] += shared;
  }
};
#endif

/// Each round works on the results of the one before.
template <class Way, bool Scans, class T, int Threads, int Items>
__global__ __launch_bounds__(Threads) void repeat(T seed, T* results) {
  T items[Items];
  for (int i = 0; i < Items; ++i) items[i] = seed * static_cast<T>(threadIdx.x + static_cast<unsigned>(i));
  for (int round = 0; round < rounds; ++round) {
    if constexpr (Scans) {
      Way::scan(items);
    } else {
      Way::reduce(items);
      for (T& item : items) item += seed;
    }
  }
  T sum = 0;
  for (const T item : items) sum += item;
  results[blockIdx.x * Threads + threadIdx.x] = sum;
}

template <template <class, int> class Way, bool Scans, class T, int Threads, int Items>
void add_case(const std::string& name) {
  const auto run = [](benchmark::State& state) {
    T* results = nullptr;
    harness::check(hipMalloc(reinterpret_cast<void**>(&results), grid_threads * sizeof(T)));
    const auto call = [&] {
      const auto kernel = repeat<Way<T, Threads>, Scans, T, Threads, Items>;
      hipLaunchKernelGGL(kernel, dim3(grid_threads / Threads), dim3(Threads), 0, nullptr, T{1}, results);
      harness::check(hipDeviceSynchronize());
    };
    harness::time_calls(state, call, [] {});
    harness::check(hipFree(results));
  };
  const std::string shape = "/" + std::to_string(Threads) + "x" + std::to_string(Items);
  harness::report_median(benchmark::RegisterBenchmark((name + shape).c_str(), run));
}

template <class T, int Threads, int Items>
void add_cases(const std::string& type) {
  add_case<by_cub_names, true, T, Threads, Items>("BlockScan/" + type);
  add_case<by_cooperative, true, T, Threads, Items>("exclusive_scan/" + type);
  add_case<by_cub_names, false, T, Threads, Items>("BlockReduce/" + type);
  add_case<by_cooperative, false, T, Threads, Items>("reduce/" + type);
}

}  // namespace

int main(int argc, char** argv) {
  add_cases<unsigned, 128, 1>("u32");
  add_cases<unsigned, 256, 4>("u32");
  add_cases<unsigned, 1024, 1>("u32");
  add_cases<float, 256, 1>("f32");
  add_cases<float, 512, 8>("f32");
  add_cases<unsigned long long, 256, 4>("u64");
  benchmark::Initialize(&argc, argv);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}

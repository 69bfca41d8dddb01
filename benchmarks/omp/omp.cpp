// The omp and serial systems through public Thrust calls, and std:: beside them. Each result is checked, then timed.
#include <benchmark/benchmark.h>
#include <thrust/copy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/system/cpp/execution_policy.h>
#include <thrust/system/omp/execution_policy.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <limits>
#include <numeric>
#include <random>
#include <stdexcept>
#include <vector>

namespace {

using ints = std::vector<int>;

/// The sum of 2^26 items of this size fits in an int.
constexpr int small = 15;
constexpr int any = std::numeric_limits<int>::max();

/// Times `run(input, output)`, where the output starts as a copy of the input. It must leave what `reference` does.
/// The input's items lie in [0, largest]: Thrust 3.0.1's host systems sort negative ints after positive ones.
template <class Run, class Reference>
void measure(benchmark::State& state, int largest, Run run, Reference reference) {
  ints input(static_cast<std::size_t>(state.range(0)));
  std::mt19937 engine(1);
  std::uniform_int_distribution<int> values(0, largest);
  for (int& item : input) item = values(engine);

  ints output = input;
  ints expected = input;
  run(input, output);
  reference(input, expected);
  if (output != expected) throw std::logic_error("the result is wrong");

  for ([[maybe_unused]] const auto step : state) {
    output = input;
    const auto start = std::chrono::steady_clock::now();
    run(input, output);
    benchmark::ClobberMemory();
    state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

void sum_by_std(const ints& in, ints& out) { out[0] = std::accumulate(in.begin(), in.end(), 0); }
void scan_by_std(const ints& in, ints& out) { std::exclusive_scan(in.begin(), in.end(), out.begin(), 0); }
void sort_by_std(const ints& /*in*/, ints& out) { std::sort(out.begin(), out.end()); }

template <class Policy>
void measure_reduce(benchmark::State& state, Policy policy) {
  measure(
      state, small, [&](const ints& in, ints& out) { out[0] = thrust::reduce(policy, in.begin(), in.end()); },
      sum_by_std);
}

void reduce(benchmark::State& state) { measure_reduce(state, thrust::omp::par); }
void serial_reduce(benchmark::State& state) { measure_reduce(state, thrust::cpp::par); }
void std_reduce(benchmark::State& state) { measure(state, small, sum_by_std, sum_by_std); }

void inclusive_scan(benchmark::State& state) {
  measure(
      state, small,
      [](const ints& in, ints& out) { thrust::inclusive_scan(thrust::omp::par, in.begin(), in.end(), out.begin()); },
      [](const ints& in, ints& out) { std::inclusive_scan(in.begin(), in.end(), out.begin()); });
}

template <class Policy>
void measure_scan(benchmark::State& state, Policy policy) {
  measure(
      state, small,
      [&](const ints& in, ints& out) { thrust::exclusive_scan(policy, in.begin(), in.end(), out.begin()); },
      scan_by_std);
}

void exclusive_scan(benchmark::State& state) { measure_scan(state, thrust::omp::par); }
void serial_scan(benchmark::State& state) { measure_scan(state, thrust::cpp::par); }
void std_scan(benchmark::State& state) { measure(state, small, scan_by_std, scan_by_std); }

void copy_if(benchmark::State& state) {
  const auto is_odd = [](int item) { return item % 2 != 0; };
  measure(
      state, any,
      [&](const ints& in, ints& out) { thrust::copy_if(thrust::omp::par, in.begin(), in.end(), out.begin(), is_odd); },
      [&](const ints& in, ints& out) { std::copy_if(in.begin(), in.end(), out.begin(), is_odd); });
}

/// An order that no library recognises, and so none sorts by radix.
struct own_less {
  bool operator()(int left, int right) const { return left < right; }
};

template <class Policy, class Less>
void measure_sort(benchmark::State& state, Policy policy, Less less) {
  measure(
      state, any, [&](const ints& /*in*/, ints& out) { thrust::sort(policy, out.begin(), out.end(), less); },
      sort_by_std);
}

void sort(benchmark::State& state) { measure_sort(state, thrust::omp::par, thrust::less<int>()); }
void sort_with_comparator(benchmark::State& state) { measure_sort(state, thrust::omp::par, own_less()); }
void serial_sort(benchmark::State& state) { measure_sort(state, thrust::cpp::par, thrust::less<int>()); }
void serial_sort_with_comparator(benchmark::State& state) { measure_sort(state, thrust::cpp::par, own_less()); }
void std_sort(benchmark::State& state) { measure(state, any, sort_by_std, sort_by_std); }

// A fixed count of iterations, since the search for one would make and check the input several times.
template <int Log2Size, int Iterations>
void sized(benchmark::internal::Benchmark* entry) {
  entry->Arg(1 << Log2Size)->Iterations(Iterations)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(reduce)->Apply(sized<26, 20>);
BENCHMARK(inclusive_scan)->Apply(sized<26, 20>);
BENCHMARK(exclusive_scan)->Apply(sized<26, 20>);
BENCHMARK(copy_if)->Apply(sized<26, 5>);
BENCHMARK(sort)->Apply(sized<26, 5>);
BENCHMARK(sort_with_comparator)->Apply(sized<26, 3>);
BENCHMARK(serial_reduce)->Apply(sized<22, 200>);
BENCHMARK(std_reduce)->Apply(sized<22, 200>);
BENCHMARK(serial_scan)->Apply(sized<22, 200>);
BENCHMARK(std_scan)->Apply(sized<22, 200>);
BENCHMARK(serial_sort)->Apply(sized<22, 20>);
BENCHMARK(serial_sort_with_comparator)->Apply(sized<22, 5>);
BENCHMARK(std_sort)->Apply(sized<22, 5>);

}  // namespace

BENCHMARK_MAIN();

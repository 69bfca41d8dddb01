// Scan, reduce and transform at five sizes, each beside a device-to-device copy that moves as many bytes.
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/tuple.h>

#include <numeric>

#include "harness.h"

using namespace harness;
using Pair = thrust::tuple<int, int>;

struct add_pairs {
  __host__ __device__ Pair operator()(const Pair& left, const Pair& right) const {
    return {thrust::get<0>(left) + thrust::get<0>(right), thrust::get<1>(left) + thrust::get<1>(right)};
  }
};

struct as_pair {
  __host__ __device__ Pair operator()(int x) const { return {x, 3 - x}; }
};

struct saxpy {
  __host__ __device__ float operator()(float x, float y) const { return 2 * x + y; }
};

std::size_t size_of(const benchmark::State& state) { return std::size_t{1} << state.range(0); }

/// Runs `call` and times it, unless `is_right()` then fails.
template <class Call, class IsRight>
void check_and_time(benchmark::State& state, int bytes_per_item, Call call, IsRight is_right) {
  call();
  if (!is_right()) return state.SkipWithError("the result is wrong");
  state.counters["bytes"] = static_cast<double>(size_of(state)) * bytes_per_item;
  time_calls(state, call, [] {});
}

/// Reads half of the bytes and writes half.
template <int BytesPerItem>
void copy(benchmark::State& state) {
  const thrust::device_vector<int> input = random_ints(size_of(state) * BytesPerItem / 8, 4);
  thrust::device_vector<int> output(input.size());
  const auto call = [&] {
    check(hipMemcpyAsync(output.data().get(), input.data().get(), input.size() * sizeof(int), hipMemcpyDeviceToDevice));
    check(hipStreamSynchronize(nullptr));
  };
  check_and_time(state, BytesPerItem, call, [&] { return output == input; });
}

void exclusive_scan_int(benchmark::State& state) {
  const thrust::device_vector<int> input = random_ints(size_of(state), 4);
  thrust::device_vector<int> output(input.size());
  const std::vector<int> values = on_host(input);
  std::vector<int> expected(values.size());
  std::exclusive_scan(values.begin(), values.end(), expected.begin(), 0);
  check_and_time(
      state, 8, [&] { thrust::exclusive_scan(input.begin(), input.end(), output.begin()); },
      [&] { return on_host(output) == expected; });
}

void inclusive_scan_tuple(benchmark::State& state) {
  const thrust::device_vector<int> numbers = random_ints(size_of(state), 4);
  thrust::device_vector<Pair> input(numbers.size());
  thrust::device_vector<Pair> output(numbers.size());
  thrust::transform(numbers.begin(), numbers.end(), input.begin(), as_pair());
  std::vector<Pair> expected = on_host(input);
  std::partial_sum(expected.begin(), expected.end(), expected.begin(), add_pairs());
  check_and_time(
      state, 16, [&] { thrust::inclusive_scan(input.begin(), input.end(), output.begin(), add_pairs()); },
      [&] { return on_host(output) == expected; });
}

void reduce_int(benchmark::State& state) {
  const thrust::device_vector<int> input = random_ints(size_of(state), 4);
  const std::vector<int> values = on_host(input);
  int sum = 0;
  check_and_time(
      state, 4, [&] { sum = thrust::reduce(input.begin(), input.end()); },
      [&] { return sum == std::accumulate(values.begin(), values.end(), 0); });
}

void transform_saxpy(benchmark::State& state) {
  const thrust::device_vector<float> x = random_ints(size_of(state), 100, 1);
  thrust::device_vector<float> y = random_ints(size_of(state), 100, 2);
  const std::vector<float> x_values = on_host(x);
  std::vector<float> expected = on_host(y);
  std::transform(x_values.begin(), x_values.end(), expected.begin(), expected.begin(), saxpy());
  check_and_time(
      state, 12, [&] { thrust::transform(x.begin(), x.end(), y.begin(), y.begin(), saxpy()); },
      [&] { return on_host(y) == expected; });
}

void at_five_sizes(benchmark::internal::Benchmark* benchmark) {
  report_median(benchmark->ArgName("log2")->Arg(10)->Arg(16)->Arg(20)->Arg(24)->Arg(28));
}

BENCHMARK(exclusive_scan_int)->Apply(at_five_sizes);
BENCHMARK(inclusive_scan_tuple)->Apply(at_five_sizes);
BENCHMARK(reduce_int)->Apply(at_five_sizes);
BENCHMARK(transform_saxpy)->Apply(at_five_sizes);
BENCHMARK_TEMPLATE(copy, 4)->Apply(at_five_sizes);
BENCHMARK_TEMPLATE(copy, 8)->Apply(at_five_sizes);
BENCHMARK_TEMPLATE(copy, 12)->Apply(at_five_sizes);
BENCHMARK_TEMPLATE(copy, 16)->Apply(at_five_sizes);

BENCHMARK_MAIN();

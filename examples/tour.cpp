// A short tour: a scan, a scan of tuples, a transform and a reduction on the device, each checked against std::.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/transform.h>
#include <thrust/tuple.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <iostream>
#include <numeric>
#include <vector>

using Totals = thrust::tuple<int, int>;

/// Keeps a sum and a maximum side by side.
struct sum_and_peak {
  THRUST_HOST_DEVICE Totals operator()(const Totals& left, const Totals& right) const {
    return {thrust::get<0>(left) + thrust::get<0>(right), thrust::max(thrust::get<1>(left), thrust::get<1>(right))};
  }
};

struct square {
  THRUST_HOST_DEVICE int operator()(int x) const { return x * x; }
};

bool report(const char* step, bool agrees) {
  std::cout << step << (agrees ? ": agrees with std::\n" : ": DIFFERS from std::\n");
  return agrees;
}

bool tour() {
  std::vector<int> numbers(100000);
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<int>(i * 37 % 101);
  const thrust::device_vector<int> on_device = numbers;
  thrust::device_vector<int> result(numbers.size());
  std::vector<int> expected(numbers.size());
  bool right = true;

  thrust::exclusive_scan(on_device.begin(), on_device.end(), result.begin());
  std::exclusive_scan(numbers.begin(), numbers.end(), expected.begin(), 0);
  right &= report("exclusive scan", result == expected);

  // The zip reads each number as a pair of itself, with no copy.
  const auto pairs = thrust::make_zip_iterator(on_device.begin(), on_device.begin());
  thrust::device_vector<Totals> totals(numbers.size());
  thrust::inclusive_scan(pairs, pairs + (on_device.end() - on_device.begin()), totals.begin(), sum_and_peak());
  std::vector<Totals> expected_totals(numbers.size());
  std::transform_inclusive_scan(numbers.begin(), numbers.end(), expected_totals.begin(), sum_and_peak(),
                                [](int x) { return Totals(x, x); });
  right &= report("tuple scan", totals == expected_totals);

  thrust::transform(on_device.begin(), on_device.end(), result.begin(), square());
  std::transform(numbers.begin(), numbers.end(), expected.begin(), square());
  right &= report("transform", result == expected);

  const long long sum = thrust::reduce(result.begin(), result.end(), 0LL);
  right &= report("reduce", sum == std::accumulate(expected.begin(), expected.end(), 0LL));
  std::cout << "The squares add up to " << sum << ".\n";
  return right;
}

int main() {
  try {
    return tour() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

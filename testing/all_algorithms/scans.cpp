// The scans, and the scans and reductions by key.
#include <thrust/into.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/transform_scan.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy, class Input>
void check_inclusive_scan(const Policy& policy, Input input) {
  using T = typename Input::value_type;
  output<T> sums(static_cast<int>(input.host.size()));
  std::inclusive_scan(HOST(input), sums.expected(), add_keeping_last_tag<T>());
  EXPECT(sums.agrees(thrust::inclusive_scan(policy, ALL(input), sums.begin(), add_keeping_last_tag<T>())));
}

template <class Policy>
void scans(const Policy& policy, int length) {
  check_inclusive_scan(policy, zipped(scattered(length)));
  check_inclusive_scan(policy, plain<bytes68>(scattered(fewer(length))));
  check_inclusive_scan(policy, computed<copied>(scattered(length)));

  plain<int> numbers(scattered(length));
  const add_keeping_last_tag<bytes12> op;
  output<bytes12> rows(length);
  std::transform_inclusive_scan(HOST(numbers), rows.expected(), op, next_as<bytes12>());
  EXPECT(rows.agrees(thrust::transform_inclusive_scan(policy, ALL(numbers), rows.begin(), next_as<bytes12>(), op)));
  const auto start = make<bytes68>(3, 4);
  const add_keeping_last_tag<bytes68> wide_op;
  output<bytes68> wide(length);
  std::transform_exclusive_scan(rows.host.begin(), rows.host.begin() + 50, wide.expected(), start, wide_op,
                                next_as<bytes68>());
  EXPECT(wide.agrees(thrust::transform_exclusive_scan(policy, rows.begin(), rows.begin() + 50, wide.begin(),
                                                      next_as<bytes68>(), start, wide_op)));

  thrust::exclusive_scan(policy, numbers.begin() + 1, numbers.end(), numbers.begin() + 1, 9);
  const std::vector<int> before = numbers.host;
  std::exclusive_scan(before.begin() + 1, before.end(), numbers.host.begin() + 1, 9);
  EXPECT(numbers.agrees());
}
CHECK_ON_BOTH_PROVIDERS(scans);

template <class Policy, class Keys, class Values>
void check_scan_by_key(const Policy& policy, Keys keys, Values values) {
  using T = typename Values::value_type;
  const add_keeping_last_tag<T> op;
  output<T> sums(static_cast<int>(keys.host.size()));
  for_each_run(keys.host, [&](std::ptrdiff_t first, std::ptrdiff_t last) {
    std::inclusive_scan(values.host.begin() + first, values.host.begin() + last, sums.expected(), op);
  });
  EXPECT(sums.agrees(thrust::inclusive_scan_by_key(policy, ALL(keys), values.begin(), sums.begin(), key_equal(), op)));
}

template <class Policy>
void scans_by_key(const Policy& policy, int length) {
  check_scan_by_key(policy, plain<bytes68>(ascending(fewer(length))), plain<int>(scattered(length)));
  check_scan_by_key(policy, computed<copied>(ascending(length)), zipped(scattered(length)));

  plain<int> keys(ascending(length));
  const computed<bytes12> values(scattered(length));
  const auto start = make<bytes12>(1, 2);
  const add_keeping_last_tag<bytes12> op;
  output<bytes12> sums(length);
  for_each_run(keys.host, [&](std::ptrdiff_t first, std::ptrdiff_t last) {
    std::exclusive_scan(values.host.begin() + first, values.host.begin() + last, sums.expected(), start, op);
  });
  EXPECT(sums.agrees(
      thrust::exclusive_scan_by_key(policy, ALL(keys), values.begin(), sums.begin(), start, key_equal(), op)));
}
CHECK_ON_BOTH_PROVIDERS(scans_by_key);

template <class Policy, class Keys, class Values>
void check_reduce_by_key(const Policy& policy, Keys keys, Values values) {
  using T = typename Values::value_type;
  const add_keeping_last_tag<T> op;
  output<typename Keys::value_type> run_keys(static_cast<int>(keys.host.size()));
  output<T> sums(static_cast<int>(keys.host.size()));
  for_each_run(keys.host, [&](std::ptrdiff_t first, std::ptrdiff_t last) {
    *run_keys.expected() = keys.host[first];
    *sums.expected() =
        std::accumulate(values.host.begin() + first + 1, values.host.begin() + last, values.host[first], op);
  });
  auto stored_keys = run_keys;
  auto stored_sums = sums;
  const auto ends =
      thrust::reduce_by_key(policy, ALL(keys), values.begin(), run_keys.begin(), sums.begin(), key_equal(), op);
  EXPECT(run_keys.agrees(ends.first) && sums.agrees(ends.second));
  device_count runs;
  thrust::reduce_by_key_into(policy, ALL(keys), values.begin(), stored_keys.begin(), stored_sums.begin(), runs.begin(),
                             key_equal(), op);
  EXPECT(stored_keys.agrees(runs) && stored_sums.agrees(runs));
}

template <class Policy>
void reductions_by_key(const Policy& policy, int length) {
  check_reduce_by_key(policy, zipped(ascending(length)), plain<int>(scattered(length)));
  check_reduce_by_key(policy, plain<copied>(ascending(fewer(length))), computed<bytes68>(scattered(fewer(length))));
}
CHECK_ON_BOTH_PROVIDERS(reductions_by_key);

}  // namespace
}  // namespace all_algorithms

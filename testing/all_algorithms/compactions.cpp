// The algorithms that keep some items and drop the others.
#include <thrust/copy.h>
#include <thrust/into.h>
#include <thrust/remove.h>
#include <thrust/unique.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy, class Input>
void check_copy_if(const Policy& policy, Input input) {
  output<typename Input::value_type> kept(static_cast<int>(input.host.size()));
  std::copy_if(HOST(input), kept.expected(), is_odd());
  auto stored = kept;
  EXPECT(kept.agrees(thrust::copy_if(policy, ALL(input), kept.begin(), is_odd())));
  device_count count;
  thrust::copy_if_into(policy, ALL(input), stored.begin(), count.begin(), is_odd());
  EXPECT(stored.agrees(count));
}

template <class Policy>
void selections(const Policy& policy, int length) {
  check_copy_if(policy, computed<bytes68>(scattered(fewer(length))));
  check_copy_if(policy, plain<copied>(scattered(length)));

  const thrust::counting_iterator<int> zero(0);
  output<int> odd(length);
  for (int i = 1; i < length; i += 2) *odd.expected() = i;
  EXPECT(odd.agrees(thrust::copy_if(policy, zero, zero + length, odd.begin(), is_odd())));
}
CHECK_ON_BOTH_PROVIDERS(selections);

template <class Policy>
void removals(const Policy& policy, int length) {
  device_count count;
  plain<int> numbers(scattered(length));
  output<int> without_zeros(length);
  std::remove_copy(HOST(numbers), without_zeros.expected(), 0);
  auto stored_numbers = without_zeros;
  auto same_numbers = numbers;
  EXPECT(without_zeros.agrees(thrust::remove_copy(policy, ALL(numbers), without_zeros.begin(), 0)));
  thrust::remove_copy_into(policy, ALL(numbers), stored_numbers.begin(), count.begin(), 0);
  EXPECT(stored_numbers.agrees(count));
  EXPECT(holds(numbers.items, thrust::remove(policy, ALL(numbers), 0), without_zeros.host));
  thrust::remove_into(policy, ALL(same_numbers), count.begin(), 0);
  EXPECT(holds(same_numbers.items, same_numbers.begin() + count.get(), without_zeros.host));

  plain<bytes12> rows(scattered(length));
  output<bytes12> even(length);
  std::remove_copy_if(HOST(rows), even.expected(), is_odd());
  auto stored_rows = even;
  auto same_rows = rows;
  EXPECT(even.agrees(thrust::remove_copy_if(policy, ALL(rows), even.begin(), is_odd())));
  thrust::remove_copy_if_into(policy, ALL(rows), stored_rows.begin(), count.begin(), is_odd());
  EXPECT(stored_rows.agrees(count));
  EXPECT(holds(rows.items, thrust::remove_if(policy, ALL(rows), is_odd()), even.host));
  thrust::remove_if_into(policy, ALL(same_rows), count.begin(), is_odd());
  EXPECT(holds(same_rows.items, same_rows.begin() + count.get(), even.host));
}
CHECK_ON_BOTH_PROVIDERS(removals);

template <class Policy>
void uniques(const Policy& policy, int length) {
  device_count count;
  plain<bytes68> wide(ascending(fewer(length)));
  output<bytes68> firsts(length);
  std::unique_copy(HOST(wide), firsts.expected(), key_equal());
  auto stored = firsts;
  auto same_wide = wide;
  EXPECT(firsts.agrees(thrust::unique_copy(policy, ALL(wide), firsts.begin(), key_equal())));
  thrust::unique_copy_into(policy, ALL(wide), stored.begin(), count.begin(), key_equal());
  EXPECT(stored.agrees(count));
  EXPECT(holds(wide.items, thrust::unique(policy, ALL(wide), key_equal()), firsts.host));
  thrust::unique_into(policy, ALL(same_wide), count.begin(), key_equal());
  EXPECT(holds(same_wide.items, same_wide.begin() + count.get(), firsts.host));
}
CHECK_ON_BOTH_PROVIDERS(uniques);

template <class Policy>
void uniques_by_key(const Policy& policy, int length) {
  device_count count;
  plain<int> keys(ascending(length));
  plain<int> values(scattered(length));
  output<int> run_keys(length);
  output<int> run_values(length);
  for_each_run(keys.host, [&](std::ptrdiff_t first, std::ptrdiff_t /*last*/) {
    *run_keys.expected() = keys.host[first];
    *run_values.expected() = values.host[first];
  });
  auto stored_keys = run_keys;
  auto stored_values = run_values;
  auto same_keys = keys;
  auto same_values = values;

  const auto ends = thrust::unique_by_key_copy(policy, ALL(keys), values.begin(), run_keys.begin(), run_values.begin());
  EXPECT(run_keys.agrees(ends.first) && run_values.agrees(ends.second));
  thrust::unique_by_key_copy_into(policy, ALL(keys), values.begin(), stored_keys.begin(), stored_values.begin(),
                                  count.begin());
  EXPECT(stored_keys.agrees(count) && stored_values.agrees(count));
  EXPECT(holds(values.items, thrust::unique_by_key(policy, ALL(keys), values.begin()).second, run_values.host));
  thrust::unique_by_key_into(policy, ALL(same_keys), same_values.begin(), count.begin());
  EXPECT(holds(same_values.items, same_values.begin() + count.get(), run_values.host));
}
CHECK_ON_BOTH_PROVIDERS(uniques_by_key);

}  // namespace
}  // namespace all_algorithms

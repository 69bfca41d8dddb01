// The algorithms that move each item to one of two sides.
#include <thrust/into.h>
#include <thrust/partition.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy>
void partitions(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  output<int> odd(length);
  output<int> even(length);
  std::partition_copy(HOST(numbers), odd.expected(), even.expected(), is_odd());
  auto stored_odd = odd;
  auto stored_even = even;
  const auto ends = thrust::stable_partition_copy(policy, ALL(numbers), odd.begin(), even.begin(), is_odd());
  EXPECT(odd.agrees(ends.first) && even.agrees(ends.second));
  device_count count;
  thrust::partition_copy_into(policy, ALL(numbers), stored_odd.begin(), stored_even.begin(), count.begin(), is_odd());
  EXPECT(stored_odd.agrees(count) && stored_even.agrees(stored_even.begin() + (length - count.get())));

  const auto middle = thrust::partition(policy, ALL(numbers), is_odd()) - numbers.begin();
  const thrust::host_vector<int> parted = numbers.items;
  EXPECT(middle == count.get() && std::is_partitioned(parted.begin(), parted.end(), is_odd()));
  EXPECT(std::accumulate(parted.begin(), parted.end(), 0) == std::accumulate(HOST(numbers), 0));

  zipped pairs(scattered(length));
  const computed<int> stencil(scattered(length));
  output<int_pair> accepted(length);
  output<int_pair> rejected(length);
  std::partition_copy(HOST(pairs), accepted.expected(), rejected.expected(), is_odd());
  const auto by_stencil =
      thrust::partition_copy(policy, ALL(pairs), stencil.begin(), accepted.begin(), rejected.begin(), is_odd());
  EXPECT(accepted.agrees(by_stencil.first) && rejected.agrees(by_stencil.second));

  plain<copied> copies(scattered(length));
  auto same_copies = copies;
  std::stable_partition(HOST(copies), is_odd());
  EXPECT(thrust::stable_partition(policy, ALL(copies), is_odd()) - copies.begin() == middle && copies.agrees());
  thrust::stable_partition_into(policy, ALL(same_copies), count.begin(), is_odd());
  EXPECT(count.get() == middle && holds(same_copies.items, copies.host));
}
CHECK_ON_BOTH_PROVIDERS(partitions);

}  // namespace
}  // namespace all_algorithms

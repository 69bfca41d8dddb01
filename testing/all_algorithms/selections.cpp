// The algorithms that sort only a part of a range.
#include <thrust/selection.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy>
void partial_sorts(const Policy& policy, int length) {
  const int count = length / 3;
  plain<int> numbers(scattered(length));
  std::vector<int> sorted = numbers.host;
  std::sort(sorted.begin(), sorted.end());
  const std::vector<int> least(sorted.begin(), sorted.begin() + count);

  output<int> top(length);
  EXPECT(holds(top.items, thrust::top_k(policy, ALL(numbers), count, top.begin(), thrust::greater<int>()), least));
  auto same_numbers = numbers;
  thrust::partial_sort(policy, numbers.begin(), numbers.begin() + count, numbers.end());
  EXPECT(holds(numbers.items, numbers.begin() + count, least));

  thrust::nth_element(policy, same_numbers.begin(), same_numbers.begin() + count, same_numbers.end());
  thrust::host_vector<int> parted = same_numbers.items;
  std::sort(parted.begin(), parted.begin() + count);
  std::sort(parted.begin() + count + 1, parted.end());
  EXPECT(std::equal(sorted.begin(), sorted.end(), parted.begin()));

  const computed<int> keys(scattered(length));
  plain<copied> values(scattered(length));
  output<int> top_keys(length);
  output<copied> top_values(length);
  const auto ends = thrust::top_k_by_key(policy, ALL(keys), values.begin(), count, top_keys.begin(), top_values.begin(),
                                         thrust::greater<int>());
  std::stable_sort(HOST(values), key_less());
  std::copy_n(values.host.begin(), count, top_values.expected());
  EXPECT(holds(top_keys.items, ends.first, least) && top_values.agrees(ends.second));
}
CHECK_ON_BOTH_PROVIDERS(partial_sorts);

}  // namespace
}  // namespace all_algorithms

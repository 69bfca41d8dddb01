// The sorts.
#include <thrust/sort.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy, class Input>
void check_merge_sort(const Policy& policy, Input input) {
  thrust::stable_sort(policy, ALL(input), key_less());
  std::stable_sort(HOST(input), key_less());
  EXPECT(input.agrees());
}

template <class Policy>
void radix_sorts(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  for (int i = 0; i < length; ++i) numbers.host[i] = (numbers.host[i] - 128) * 0x10101 + i;
  numbers.items = numbers.host;
  thrust::sort(policy, ALL(numbers));
  std::sort(HOST(numbers));
  EXPECT(numbers.agrees());

  plain<float> keys(scattered(length));
  plain<bytes12> values(scattered(length));
  thrust::stable_sort_by_key(policy, ALL(keys), values.begin(), thrust::greater<float>());
  std::sort(HOST(keys), std::greater<>());
  std::stable_sort(HOST(values), [](const bytes12& a, const bytes12& b) { return a.key > b.key; });
  EXPECT(keys.agrees() && values.agrees());
}
CHECK_ON_BOTH_PROVIDERS(radix_sorts);

template <class Policy>
void merge_sorts(const Policy& policy, int length) {
  check_merge_sort(policy, zipped(scattered(length)));
  check_merge_sort(policy, plain<bytes68>(scattered(fewer(length))));

  plain<copied> keys(scattered(length));
  plain<int> values(scattered(length));
  thrust::sort_by_key(policy, ALL(keys), values.begin(), key_less());
  std::stable_sort(HOST(keys), key_less());
  std::sort(HOST(values));
  EXPECT(keys.agrees() && values.agrees());
}
CHECK_ON_BOTH_PROVIDERS(merge_sorts);

}  // namespace
}  // namespace all_algorithms

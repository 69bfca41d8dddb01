// The algorithms that look for items, in any range or in a sorted one.
#include <thrust/binary_search.h>
#include <thrust/equal.h>
#include <thrust/find.h>
#include <thrust/into.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/sort.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy>
void linear_searches(const Policy& policy, int length) {
  plain<int> numbers(ascending(length));
  const int wanted = numbers.host[length - 9];
  const auto place = std::find(HOST(numbers), wanted) - numbers.host.begin();
  EXPECT(thrust::find(policy, ALL(numbers), wanted) - numbers.begin() == place);
  EXPECT(thrust::find(policy, ALL(numbers), -1) == numbers.end());
  device_count stored;
  thrust::find_into(policy, ALL(numbers), stored.begin(), wanted);
  EXPECT(stored.get() == place);

  zipped pairs(ascending(length));
  EXPECT(thrust::find_if_not(policy, ALL(pairs), key_is_below{wanted}) - pairs.begin() == place);
  const computed<bytes68> wide(scattered(fewer(length), 1));
  const key_is_below is_small{6};
  const auto first_small = std::find_if(HOST(wide), is_small) - wide.host.begin();
  EXPECT(thrust::find_if(policy, ALL(wide), is_small) - wide.begin() == first_small);
  thrust::find_if_into(policy, ALL(wide), stored.begin(), is_small);
  EXPECT(stored.get() == first_small);

  thrust::device_vector<bool> answers(3);
  for (const int limit : {0, wanted, 2 * length}) {
    const key_is_below below{limit};
    const std::vector<bool> expected{std::all_of(HOST(pairs), below), std::any_of(HOST(pairs), below),
                                     std::none_of(HOST(pairs), below)};
    EXPECT(thrust::all_of(policy, ALL(pairs), below) == expected[0]);
    EXPECT(thrust::any_of(policy, ALL(pairs), below) == expected[1]);
    EXPECT(thrust::none_of(policy, ALL(pairs), below) == expected[2]);
    thrust::all_of_into(policy, ALL(pairs), answers.begin(), below);
    thrust::any_of_into(policy, ALL(pairs), answers.begin() + 1, below);
    thrust::none_of_into(policy, ALL(pairs), answers.begin() + 2, below);
    EXPECT(holds(answers, expected));
  }
}
CHECK_ON_BOTH_PROVIDERS(linear_searches);

template <class Policy>
void range_comparisons(const Policy& policy, int length) {
  const computed<copied> original(ascending(length));
  plain<copied> copy(ascending(length));
  thrust::device_vector<bool> answer(1);
  for (const bool is_spoilt : {false, true}) {
    if (is_spoilt) copy.items[length - 5] = copy.host[length - 5] = copied(-1, 0);
    const auto same = std::mismatch(HOST(original), copy.host.begin()).second - copy.host.begin();
    EXPECT(thrust::mismatch(policy, ALL(original), copy.begin()).second - copy.begin() == same);
    EXPECT(thrust::equal(policy, ALL(original), copy.begin()) == !is_spoilt);
    thrust::equal_into(policy, ALL(original), copy.begin(), answer.begin());
    EXPECT(answer[0] == !is_spoilt);

    const auto sorted = std::is_sorted_until(HOST(copy), key_less()) - copy.host.begin();
    EXPECT(thrust::is_sorted_until(policy, ALL(copy), key_less()) - copy.begin() == sorted);
    EXPECT(thrust::is_sorted(policy, ALL(copy), key_less()) == !is_spoilt);
    EXPECT(thrust::is_partitioned(policy, ALL(copy), key_is_below{20}) == !is_spoilt);
  }
}
CHECK_ON_BOTH_PROVIDERS(range_comparisons);

template <class Policy>
void binary_searches(const Policy& policy, int length) {
  plain<bytes68> wide(ascending(fewer(length)));
  const auto wanted = wide.host[fewer(length) - 9];
  const auto expected = std::equal_range(HOST(wide), wanted, key_less());
  const auto found = thrust::equal_range(policy, ALL(wide), wanted, key_less());
  EXPECT(found.first - wide.begin() == expected.first - wide.host.begin());
  EXPECT(found.second - wide.begin() == expected.second - wide.host.begin());
  EXPECT(thrust::partition_point(policy, ALL(wide), key_is_below{wanted.key}) == found.first);

  plain<int> numbers(ascending(length));
  plain<int> needles(scattered(length));
  output<std::ptrdiff_t> lower(length);
  for (const int needle : needles.host)
    *lower.expected() = std::lower_bound(HOST(numbers), needle) - numbers.host.begin();
  EXPECT(lower.agrees(thrust::lower_bound(policy, ALL(numbers), ALL(needles), lower.begin())));

  zipped pairs(ascending(length));
  const computed<bytes12> rows(scattered(length));
  output<std::ptrdiff_t> upper(length);
  for (const auto& row : rows.host)
    *upper.expected() = std::upper_bound(HOST(pairs), row, key_less()) - pairs.host.begin();
  EXPECT(upper.agrees(thrust::upper_bound(policy, ALL(pairs), ALL(rows), upper.begin(), key_less())));

  const computed<copied> copies(scattered(length));
  output<int> present(length);
  for (const copied& item : copies.host) *present.expected() = std::binary_search(HOST(wide), item, key_less()) ? 1 : 0;
  EXPECT(present.agrees(thrust::binary_search(policy, ALL(wide), ALL(copies), present.begin(), key_less())));
}
CHECK_ON_BOTH_PROVIDERS(binary_searches);

}  // namespace
}  // namespace all_algorithms

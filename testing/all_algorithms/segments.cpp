// The segmented reduction, scans and sorts.
#include <thrust/segmented.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

/// Segments that cover a range.
struct segment_offsets {
  std::vector<int> host{0};
  thrust::device_vector<int> items;

  /// Each segment has `growth` items more than the one before it.
  segment_offsets(int length, int first_size, int growth) {
    for (int size = first_size; host.back() < length; size += growth)
      host.push_back(std::min(host.back() + size, length));
    items = host;
  }

  /// Calls `visit(first, last)` with the ends of each segment in `range`.
  template <class T, class Visit>
  void for_each(std::vector<T>& range, Visit visit) const {
    for (std::size_t i = 1; i < host.size(); ++i) visit(range.begin() + host[i - 1], range.begin() + host[i]);
  }
};

/// Uneven segments, the first of them empty. From a million items there are also even ones, which rocPRIM takes.
std::vector<segment_offsets> layouts(int length) {
  std::vector<segment_offsets> all{{length, 0, length / 20}};
  if (length > 1000000) all.emplace_back(length, 301, 0);
  return all;
}

template <class Policy>
void segmented_sums(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  computed<copied> copies(scattered(length));
  zipped pairs(scattered(length));
  for (const segment_offsets& offsets : layouts(length)) {
    output<int> sums(length);
    offsets.for_each(numbers.host, [&](auto first, auto last) { *sums.expected() = std::accumulate(first, last, 3); });
    EXPECT(sums.agrees(thrust::segmented_reduce(policy, numbers.begin(), ALL(offsets.items), sums.begin(), 3)));

    const add_keeping_last_tag<int_pair> pair_op;
    output<int_pair> inclusive(length);
    offsets.for_each(pairs.host,
                     [&](auto first, auto last) { std::inclusive_scan(first, last, inclusive.expected(), pair_op); });
    thrust::segmented_inclusive_scan(policy, pairs.begin(), ALL(offsets.items), inclusive.begin(), pair_op);
    EXPECT(holds(inclusive.items, inclusive.host));

    const add_keeping_last_tag<copied> op;
    output<copied> exclusive(length);
    offsets.for_each(copies.host, [&](auto first, auto last) {
      std::exclusive_scan(first, last, exclusive.expected(), copied(1, 2), op);
    });
    thrust::segmented_exclusive_scan(policy, copies.begin(), ALL(offsets.items), exclusive.begin(), copied(1, 2), op);
    EXPECT(holds(exclusive.items, exclusive.host));
  }

  computed<bytes68> wide(scattered(fewer(length)));
  const segment_offsets offsets = layouts(fewer(length)).front();
  const auto start = make<bytes68>(1, 2);
  output<bytes68> sums(length);
  offsets.for_each(wide.host, [&](auto first, auto last) {
    *sums.expected() = std::accumulate(first, last, start, add<bytes68>());
  });
  EXPECT(sums.agrees(
      thrust::segmented_reduce(policy, wide.begin(), ALL(offsets.items), sums.begin(), start, add<bytes68>())));
}
CHECK_ON_BOTH_PROVIDERS(segmented_sums);

template <class Policy>
void segmented_sorts(const Policy& policy, int length) {
  const auto sort = [](auto first, auto last) { std::stable_sort(first, last, key_less()); };
  for (const segment_offsets& offsets : layouts(length)) {
    plain<copied> copies(scattered(length));
    thrust::segmented_sort(policy, copies.begin(), ALL(offsets.items), key_less());
    offsets.for_each(copies.host, sort);
    EXPECT(copies.agrees());

    plain<int> keys(scattered(length));
    plain<bytes12> values(scattered(length));
    thrust::segmented_sort_by_key(policy, keys.begin(), ALL(offsets.items), values.begin());
    offsets.for_each(keys.host, sort);
    offsets.for_each(values.host, sort);
    EXPECT(keys.agrees() && values.agrees());
  }
}
CHECK_ON_BOTH_PROVIDERS(segmented_sorts);

}  // namespace
}  // namespace all_algorithms

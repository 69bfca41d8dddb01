// The merges and the set operations.
#include <thrust/into.h>
#include <thrust/merge.h>
#include <thrust/set_operations.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy, class First, class Second>
void check_merge(const Policy& policy, First first, Second second) {
  output<typename First::value_type> merged(static_cast<int>(first.host.size() + second.host.size()));
  std::merge(HOST(first), HOST(second), merged.expected(), key_less());
  EXPECT(merged.agrees(thrust::merge(policy, ALL(first), ALL(second), merged.begin(), key_less())));
}

/// Two sorted ranges. The rows have the same keys, so they serve as the values of the by-key forms, and the standard
/// algorithm on the rows gives the expected values.
struct keyed_inputs {
  plain<int> keys1, keys2;
  plain<bytes12> rows1, rows2;
  output<int> keys;
  output<bytes12> rows;

  explicit keyed_inputs(int length)
      : keys1(ascending(length)),
        keys2(ascending(length / 2, 2)),
        rows1(ascending(length)),
        rows2(ascending(length / 2, 2)),
        keys(2 * length),
        rows(2 * length) {}

  template <class Ends>
  [[nodiscard]] bool agree(const Ends& ends) {
    for (const bytes12& row : rows.host) *keys.expected() = row.key;
    return keys.agrees(ends.first) && rows.agrees(ends.second);
  }
};

template <class Policy>
void merges(const Policy& policy, int length) {
  check_merge(policy, zipped(ascending(length)), computed<int_pair>(ascending(length / 2, 2)));
  check_merge(policy, plain<bytes68>(ascending(fewer(length))), computed<bytes68>(ascending(fewer(length), 2)));

  keyed_inputs in(length);
  std::merge(HOST(in.rows1), HOST(in.rows2), in.rows.expected(), key_less());
  EXPECT(in.agree(thrust::merge_by_key(policy, ALL(in.keys1), ALL(in.keys2), in.rows1.begin(), in.rows2.begin(),
                                       in.keys.begin(), in.rows.begin())));
}
CHECK_ON_BOTH_PROVIDERS(merges);

// Checks a set operation and its `_into` form on these inputs.
#define CHECK_SET_OPERATION(operation, operation_into, first_input, second_input)                          \
  {                                                                                                        \
    auto first = first_input;                                                                              \
    auto second = second_input;                                                                            \
    output<typename decltype(first)::value_type> result(2 * length);                                       \
    std::operation(HOST(first), HOST(second), result.expected(), key_less());                              \
    auto stored = result;                                                                                  \
    EXPECT(result.agrees(thrust::operation(policy, ALL(first), ALL(second), result.begin(), key_less()))); \
    device_count count;                                                                                    \
    thrust::operation_into(policy, ALL(first), ALL(second), stored.begin(), count.begin(), key_less());    \
    EXPECT(stored.agrees(count));                                                                          \
  }

template <class Policy>
void set_operations(const Policy& policy, int length) {
  const pattern one = ascending(length);
  const pattern other = ascending(length / 2, 2);
  CHECK_SET_OPERATION(set_union, set_union_into, zipped(one), computed<int_pair>(other))
  CHECK_SET_OPERATION(set_intersection, set_intersection_into, plain<int>(one), plain<int>(other))
  CHECK_SET_OPERATION(set_difference, set_difference_into, computed<copied>(one), plain<copied>(other))
  CHECK_SET_OPERATION(set_symmetric_difference, set_symmetric_difference_into, plain<bytes68>(ascending(fewer(length))),
                      computed<bytes68>(ascending(fewer(length), 2)))
}
CHECK_ON_BOTH_PROVIDERS(set_operations);

template <class Policy>
void set_operations_by_key(const Policy& policy, int length) {
  keyed_inputs a(length);
  std::set_union(HOST(a.rows1), HOST(a.rows2), a.rows.expected(), key_less());
  EXPECT(a.agree(thrust::set_union_by_key(policy, ALL(a.keys1), ALL(a.keys2), a.rows1.begin(), a.rows2.begin(),
                                          a.keys.begin(), a.rows.begin())));
  keyed_inputs b(length);
  std::set_intersection(HOST(b.rows1), HOST(b.rows2), b.rows.expected(), key_less());
  EXPECT(b.agree(thrust::set_intersection_by_key(policy, ALL(b.keys1), ALL(b.keys2), b.rows1.begin(), b.keys.begin(),
                                                 b.rows.begin())));
  keyed_inputs c(length);
  std::set_difference(HOST(c.rows1), HOST(c.rows2), c.rows.expected(), key_less());
  EXPECT(c.agree(thrust::set_difference_by_key(policy, ALL(c.keys1), ALL(c.keys2), c.rows1.begin(), c.rows2.begin(),
                                               c.keys.begin(), c.rows.begin())));
  keyed_inputs d(length);
  std::set_symmetric_difference(HOST(d.rows1), HOST(d.rows2), d.rows.expected(), key_less());
  EXPECT(d.agree(thrust::set_symmetric_difference_by_key(policy, ALL(d.keys1), ALL(d.keys2), d.rows1.begin(),
                                                         d.rows2.begin(), d.keys.begin(), d.rows.begin())));
}
CHECK_ON_BOTH_PROVIDERS(set_operations_by_key);

}  // namespace
}  // namespace all_algorithms

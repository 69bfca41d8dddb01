// The algorithms that treat each item alone.
#include <thrust/adjacent_difference.h>
#include <thrust/copy.h>
#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

struct increment_key {
  THRUST_HOST_DEVICE void operator()(bytes12& item) const { ++item.key; }
};

struct make_seven {
  THRUST_HOST_DEVICE bytes68 operator()() const { return make<bytes68>(7, 7); }
};

template <class Policy>
void transforms(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  zipped pairs(scattered(length, 1));
  const computed<bytes68> wide(scattered(fewer(length)));

  output<bytes12> unary(length);
  std::transform(HOST(pairs), unary.expected(), next_as<bytes12>());
  EXPECT(unary.agrees(thrust::transform(policy, ALL(pairs), unary.begin(), next_as<bytes12>())));
  output<copied> counted(length);
  std::transform(HOST(wide), counted.expected(), next_as<copied>());
  EXPECT(counted.agrees(thrust::transform_n(policy, wide.begin(), fewer(length), counted.begin(), next_as<copied>())));
  output<int> binary(length);
  std::transform(HOST(numbers), numbers.host.begin(), binary.expected(), std::plus<>());
  EXPECT(binary.agrees(thrust::transform(policy, ALL(numbers), numbers.begin(), binary.begin(), thrust::plus<int>())));

  thrust::transform_if(policy, ALL(numbers), numbers.begin(), next_as<int>(), key_is_below{100});
  thrust::transform_if_n(policy, numbers.begin(), length, numbers.begin(), next_as<int>(), key_is_below{50});
  for (int& item : numbers.host) item += item < 49 ? 2 : item < 100 ? 1 : 0;
  EXPECT(numbers.agrees());

  plain<bytes12> rows(scattered(length));
  thrust::for_each(policy, ALL(rows), increment_key());
  thrust::for_each_n(policy, rows.begin(), length / 2, increment_key());
  std::for_each(HOST(rows), increment_key());
  std::for_each_n(rows.host.begin(), length / 2, increment_key());
  EXPECT(rows.agrees());

  output<bytes68> sums(length);
  std::adjacent_difference(HOST(wide), sums.expected(), add_keeping_last_tag<bytes68>());
  EXPECT(sums.agrees(thrust::adjacent_difference(policy, ALL(wide), sums.begin(), add_keeping_last_tag<bytes68>())));
}
CHECK_ON_BOTH_PROVIDERS(transforms);

template <class Policy>
void fills(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  thrust::fill(policy, numbers.begin() + 1, numbers.end() - 1, 0x01020304);
  thrust::fill_n(policy, numbers.begin() + 3, length / 2, -1);
  std::fill(numbers.host.begin() + 1, numbers.host.end() - 1, 0x01020304);
  std::fill_n(numbers.host.begin() + 3, length / 2, -1);
  EXPECT(numbers.agrees());
  thrust::sequence(policy, ALL(numbers), 5);
  std::iota(HOST(numbers), 5);
  EXPECT(numbers.agrees());

  plain<bytes12> rows(scattered(length));
  thrust::uninitialized_fill(policy, rows.begin() + 1, rows.end(), make<bytes12>(1, 2));
  std::fill(rows.host.begin() + 1, rows.host.end(), make<bytes12>(1, 2));
  EXPECT(rows.agrees());
  plain<copied> copies(scattered(length));
  thrust::uninitialized_fill_n(policy, copies.begin(), length - 1, copied(1, 2));
  std::fill_n(copies.host.begin(), length - 1, copied(1, 2));
  EXPECT(copies.agrees());

  plain<bytes68> wide(scattered(fewer(length)));
  thrust::tabulate(policy, ALL(wide), item_at<bytes68>{ascending(0)});
  thrust::generate(policy, wide.end() - 9, wide.end(), make_seven());
  thrust::generate_n(policy, wide.begin(), 9, make_seven());
  wide.host = items_of<bytes68>(ascending(fewer(length)));
  std::generate(wide.host.end() - 9, wide.host.end(), make_seven());
  std::generate_n(wide.host.begin(), 9, make_seven());
  EXPECT(wide.agrees());
}
CHECK_ON_BOTH_PROVIDERS(fills);

template <class Policy>
void copies(const Policy& policy, int length) {
  zipped pairs(scattered(length));
  output<int_pair> tuples(length);
  tuples.host = pairs.host;
  EXPECT(tuples.agrees(thrust::copy(policy, ALL(pairs), tuples.begin())));

  const computed<copied> made(scattered(length));
  output<copied> constructed(length);
  constructed.host = made.host;
  EXPECT(constructed.agrees(thrust::uninitialized_copy(policy, ALL(made), constructed.begin())));

  plain<bytes68> wide(scattered(fewer(length)));
  output<bytes68> reversed(length);
  std::reverse_copy(HOST(wide), reversed.expected());
  EXPECT(reversed.agrees(thrust::reverse_copy(policy, ALL(wide), reversed.begin())));
  thrust::uninitialized_copy_n(policy, reversed.begin(), 20, wide.begin());
  std::copy_n(reversed.host.begin(), 20, wide.host.begin());
  thrust::copy_n(policy, wide.begin() + 1, fewer(length) - 1, wide.begin());
  std::copy(wide.host.begin() + 1, wide.host.end(), wide.host.begin());
  EXPECT(wide.agrees());

  thrust::reverse(policy, ALL(pairs));
  std::reverse(HOST(pairs));
  EXPECT(pairs.agrees());
  plain<copied> left(scattered(length));
  plain<copied> right(ascending(length));
  thrust::swap_ranges(policy, ALL(left), right.begin());
  left.host.swap(right.host);
  EXPECT(left.agrees() && right.agrees());
}
CHECK_ON_BOTH_PROVIDERS(copies);

template <class Policy>
void replacements(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  output<int> one_value(length);
  std::replace_copy(HOST(numbers), one_value.expected(), 0, -1);
  EXPECT(one_value.agrees(thrust::replace_copy(policy, ALL(numbers), one_value.begin(), 0, -1)));
  thrust::replace(policy, ALL(numbers), 0, -1);
  EXPECT(holds(numbers.items, one_value.host));

  plain<bytes68> wide(scattered(fewer(length)));
  const auto blank = make<bytes68>(0, 3);
  output<bytes68> odd_ones(length);
  std::replace_copy_if(HOST(wide), odd_ones.expected(), is_odd(), blank);
  EXPECT(odd_ones.agrees(thrust::replace_copy_if(policy, ALL(wide), odd_ones.begin(), is_odd(), blank)));
  thrust::replace_if(policy, ALL(wide), is_odd(), blank);
  EXPECT(holds(wide.items, odd_ones.host));
}
CHECK_ON_BOTH_PROVIDERS(replacements);

template <class Policy>
void permutations(const Policy& policy, int length) {
  std::vector<int> rotation(length);
  std::iota(rotation.begin(), rotation.end(), 0);
  std::rotate(rotation.begin(), rotation.begin() + length / 3, rotation.end());
  const thrust::device_vector<int> map = rotation;
  plain<bytes12> source(scattered(length));
  plain<bytes12> target(ascending(length));

  thrust::gather(policy, ALL(map), source.begin(), target.begin());
  for (int i = 0; i < length; ++i) target.host[i] = source.host[rotation[i]];
  EXPECT(target.agrees());
  thrust::scatter_if(policy, ALL(source), map.begin(), source.begin(), target.begin(), is_odd());
  for (int i = 0; i < length; ++i) {
    if (is_odd()(source.host[i])) target.host[rotation[i]] = source.host[i];
  }
  EXPECT(target.agrees());
  thrust::scatter(policy, ALL(source), map.begin(), target.begin());
  thrust::gather_if(policy, ALL(map), source.begin(), source.begin(), target.begin(), is_odd());
  for (int i = 0; i < length; ++i) target.host[rotation[i]] = source.host[i];
  for (int i = 0; i < length; ++i) {
    if (is_odd()(source.host[i])) target.host[i] = source.host[rotation[i]];
  }
  EXPECT(target.agrees());
}
CHECK_ON_BOTH_PROVIDERS(permutations);

}  // namespace
}  // namespace all_algorithms

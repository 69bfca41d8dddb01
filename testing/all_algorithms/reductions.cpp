// The algorithms that give one value of a whole range.
#include <thrust/count.h>
#include <thrust/extrema.h>
#include <thrust/inner_product.h>
#include <thrust/into.h>
#include <thrust/reduce.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

template <class Policy, class Input>
void check_sum(const Policy& policy, Input input) {
  using T = typename Input::value_type;
  const T expected = std::accumulate(HOST(input), make<T>(5, 1), add<T>());
  EXPECT(thrust::reduce(policy, ALL(input), make<T>(5, 1), add<T>()) == expected);
}

template <class Policy>
void sums(const Policy& policy, int length) {
  check_sum(policy, zipped(scattered(length)));
  check_sum(policy, plain<bytes68>(scattered(fewer(length))));
  check_sum(policy, computed<copied>(scattered(length)));

  plain<int> numbers(scattered(length));
  output<int> sum(1);
  thrust::reduce_into(policy, ALL(numbers), sum.begin(), 3);
  EXPECT(holds(sum.items, {std::accumulate(HOST(numbers), 3)}));

  const auto zero = make<bytes12>(0);
  const auto images = std::transform_reduce(HOST(numbers), zero, add<bytes12>(), next_as<bytes12>());
  EXPECT(thrust::transform_reduce(policy, ALL(numbers), next_as<bytes12>(), zero, add<bytes12>()) == images);
  output<bytes12> image_sum(1);
  thrust::transform_reduce_into(policy, ALL(numbers), image_sum.begin(), next_as<bytes12>(), zero, add<bytes12>());
  EXPECT(holds(image_sum.items, {images}));

  const auto squares = std::inner_product(HOST(numbers), numbers.host.begin(), std::ptrdiff_t{1});
  EXPECT(thrust::inner_product(policy, ALL(numbers), numbers.begin(), std::ptrdiff_t{1}) == squares);
  device_count stored;
  thrust::inner_product_into(policy, ALL(numbers), numbers.begin(), stored.begin(), std::ptrdiff_t{1});
  EXPECT(stored.get() == squares);
}
CHECK_ON_BOTH_PROVIDERS(sums);

template <class Policy>
void counts(const Policy& policy, int length) {
  plain<int> numbers(scattered(length));
  device_count stored;
  EXPECT(thrust::count(policy, ALL(numbers), 0) == std::count(HOST(numbers), 0));
  thrust::count_into(policy, ALL(numbers), stored.begin(), 0);
  EXPECT(stored.get() == std::count(HOST(numbers), 0));

  const computed<bytes68> wide(ascending(fewer(length)));
  EXPECT(thrust::count_if(policy, ALL(wide), is_odd()) == std::count_if(HOST(wide), is_odd()));
  thrust::count_if_into(policy, ALL(wide), stored.begin(), is_odd());
  EXPECT(stored.get() == std::count_if(HOST(wide), is_odd()));

  zipped runs(ascending(length));
  EXPECT(thrust::unique_count(policy, ALL(runs), key_equal()) ==
         std::unique(HOST(runs), key_equal()) - runs.host.begin());
}
CHECK_ON_BOTH_PROVIDERS(counts);

template <class Policy>
void extrema(const Policy& policy, int length) {
  plain<int> numbers(scattered(length, 9));
  const auto least = std::min_element(HOST(numbers)) - numbers.host.begin();
  const auto greatest = std::max_element(HOST(numbers)) - numbers.host.begin();
  EXPECT(thrust::min_element(policy, ALL(numbers)) - numbers.begin() == least);
  device_count stored;
  thrust::min_element_into(policy, ALL(numbers), stored.begin());
  EXPECT(stored.get() == least);
  thrust::max_element_into(policy, ALL(numbers), stored.begin());
  EXPECT(stored.get() == greatest);

  const computed<copied> copies(scattered(length, 9));
  EXPECT(thrust::max_element(policy, ALL(copies), key_less()) - copies.begin() == greatest);
  plain<bytes12> rows(scattered(length, 9));
  const auto both = thrust::minmax_element(policy, ALL(rows), key_less());
  EXPECT(both.first - rows.begin() == least && both.second - rows.begin() == greatest);
}
CHECK_ON_BOTH_PROVIDERS(extrema);

}  // namespace
}  // namespace all_algorithms

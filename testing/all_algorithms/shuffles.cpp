// The shuffles.
#include <thrust/random.h>
#include <thrust/shuffle.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

/// A seed gives one order on every system. The standard library then checks that this order is a permutation.
template <class Policy>
void shuffles(const Policy& policy, int length) {
  plain<bytes12> rows(scattered(length));
  const std::vector<bytes12> original = rows.host;
  thrust::shuffle(thrust::host, HOST(rows), thrust::default_random_engine(5));
  output<bytes12> shuffled(length);
  thrust::shuffle_copy(policy, ALL(rows), shuffled.begin(), thrust::default_random_engine(5));
  EXPECT(holds(shuffled.items, rows.host));
  thrust::shuffle(policy, ALL(rows), thrust::default_random_engine(5));
  EXPECT(rows.agrees() && rows.host != original);
  std::sort(HOST(rows), [](const bytes12& a, const bytes12& b) { return tag_of(a) < tag_of(b); });
  EXPECT(rows.host == original);
}
CHECK_ON_BOTH_PROVIDERS(shuffles);

}  // namespace
}  // namespace all_algorithms

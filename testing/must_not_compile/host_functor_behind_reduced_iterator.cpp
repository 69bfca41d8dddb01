// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>

struct twice {
  int operator()(int x) const { return 2 * x; }
};

int main() {
  thrust::device_vector<int> items(3);
  const auto doubled = thrust::make_transform_iterator(items.begin(), twice());
  return thrust::reduce(doubled, doubled + 3);
}

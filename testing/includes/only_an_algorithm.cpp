// The policies, the vocabulary and other algorithms arrive with <thrust/sort.h>, as they do in Thrust.
#include <thrust/sort.h>

int main() {
  int keys[3];
  int values[] = {1, 2, 4};
  thrust::sequence(thrust::host, keys, keys + 3, 9, -1);
  const auto rows = thrust::make_zip_iterator(thrust::make_tuple(+keys, +values));
  thrust::sort(thrust::seq, rows, rows + 3);
  const thrust::device_vector<int> largest(values, values + 2);
  return thrust::reduce(largest.begin(), largest.end()) == 6 ? 0 : 1;
}

// thrust::reduce arrives with <thrust/device_vector.h>, as programs that were written for Thrust expect.
#include <thrust/device_vector.h>

int main() {
  const thrust::device_vector<int> items{3, 1, 4};
  return thrust::reduce(items.begin(), items.end()) == 8 ? 0 : 1;
}

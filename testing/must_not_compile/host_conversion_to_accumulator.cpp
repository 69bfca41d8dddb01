// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>

struct wide {
  wide(int initial) : value(initial) {}
  __host__ __device__ wide operator+(wide other) const { return other.value += value, other; }
  long long value;
};

int main() {
  thrust::device_vector<int> items(3);
  thrust::transform_reduce(items.begin(), items.end(), thrust::negate<int>(), wide(0), thrust::plus<wide>());
}

// lanes: nvidia amd
// error: __host__ function
#include <thrust/device_vector.h>

struct money {
  int cents;
  money operator+(const money& other) const { return {cents + other.cents}; }
};

int main() {
  thrust::device_vector<money> items(3);
  thrust::inclusive_scan(items.begin(), items.end(), items.begin());
}

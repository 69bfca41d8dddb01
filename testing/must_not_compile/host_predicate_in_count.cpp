// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>

struct is_zero {
  bool operator()(int x) const { return x == 0; }
};

int main() {
  thrust::device_vector<int> items(3);
  return static_cast<int>(thrust::count_if(items.begin(), items.end(), is_zero()));
}

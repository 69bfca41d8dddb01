// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>

struct wide {
  wide(int initial) : value(initial) {}
  long long value;
};

int main() {
  thrust::device_vector<int> items(3);
  thrust::device_vector<wide> output(3, wide(0));
  thrust::replace_copy(items.begin(), items.end(), output.begin(), 1, 2);
}

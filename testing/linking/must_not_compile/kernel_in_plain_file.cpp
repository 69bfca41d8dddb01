// lanes: nvidia
// error: this call needs a GPU kernel
// errors: 1
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(3);
  thrust::inclusive_scan(items.begin(), items.end(), items.begin());
}

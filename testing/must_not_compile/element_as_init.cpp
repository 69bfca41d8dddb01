// lanes: host
// error: read this element into a value first
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(3);
  thrust::exclusive_scan(items.begin(), items.end(), items.begin(), items[0]);
}

// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>
#include <thrust/reverse.h>

struct item {
  int number;
};

void swap(item& left, item& right);

void reverse_items(thrust::device_vector<item>& items) { thrust::reverse(items.begin(), items.end()); }

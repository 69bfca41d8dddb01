// lanes: nvidia
// error: __host__ function
#include <thrust/device_vector.h>

struct counter {
  counter() : count(1) {}
  int count;
};

int main() { const thrust::device_vector<counter> items(3); }

#include "parts.h"

int last_by_native_reduce(const thrust::device_vector<int>& items) {
  return thrust::reduce(items.begin(), items.end(), 0, keep_later());
}

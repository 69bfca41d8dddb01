// In a GPU project, a compiler that knows no kernels builds this file.
#include <thrust/host_vector.h>

#include "parts.h"

thrust::device_vector<int> make_in_plain_file(std::size_t size) {
  thrust::device_vector<int> items(size);
  items.assign(size - 2, 7);
  items.insert(items.begin() + 1, 1);
  const thrust::host_vector<int> on_host = items;
  items.push_back(on_host[0] + items[1] + 1);
  return items;
}

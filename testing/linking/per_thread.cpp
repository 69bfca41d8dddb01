// Here the null stream stands for each thread's own default stream.
#define CUDA_API_PER_THREAD_DEFAULT_STREAM 1

#include <thrust/scan.h>

#include "parts.h"

void scan_in_per_thread_file(thrust::device_vector<int>& items) {
  thrust::inclusive_scan(thrust::hip::par_det_nosync, items.begin(), items.end(), items.begin());
}

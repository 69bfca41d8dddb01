// lanes: emulator
// error: a block has from 1 to 1024 threads
// errors: 1
#include <thrust/cooperative.h>

__global__ void scan(int* items) {
  *items = thrust::cooperative::inclusive_scan(thrust::cooperative::block<0>(), *items, thrust::plus<>());
}

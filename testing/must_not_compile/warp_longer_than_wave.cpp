// lanes: emulator
// error: a warp has from 1 to wave_size threads
// errors: 1
#include <thrust/cooperative.h>

__global__ void sum(int* items) {
  *items = thrust::cooperative::reduce(thrust::cooperative::warp<65>(), *items, thrust::plus<>());
}

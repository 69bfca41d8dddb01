// lanes: emulator
// error: no identity is known for this operator and type
// errors: 1
#include <thrust/cooperative.h>

__global__ void scan(int* items) {
  *items = thrust::cooperative::exclusive_scan(thrust::cooperative::warp<8>(), *items, thrust::minus<>());
}

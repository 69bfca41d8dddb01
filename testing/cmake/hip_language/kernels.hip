#include <hip/hip_runtime.h>

__global__ void add_indices(int* results) {
  atomicAdd(results, static_cast<int>(threadIdx.x));
#ifdef __HIP_DEVICE_COMPILE__
  results[1] = 1;
#endif
}

long launch(int* results) {
  add_indices<<<1, 64>>>(results);
  return __cplusplus;
}

// error: an object is built in private memory in .*construct_rows
// The result of a function initialises an object in global memory.
#include <hip/hip_runtime.h>

#include <new>

struct row {
  int words[17];
};

__device__ row load(const row* source) { return *source; }

__global__ void construct_rows(const row* source, row* target) { ::new (target + threadIdx.x) row(load(source)); }

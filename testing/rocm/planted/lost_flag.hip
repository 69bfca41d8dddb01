// error: Bad machine code: Using an undefined physical register
// A 64-bit minimum that is the same in the whole wave, and that a branch then tests, as in a tile that may be short.
#include <hip/hip_runtime.h>

__global__ void sum_tile(const int* items, unsigned long long size, int* sums) {
  constexpr unsigned long long tile_items = 1024;
  const unsigned long long left = size - blockIdx.x * tile_items;
  const int tile_size = static_cast<int>(left < tile_items ? left : tile_items);
  int sum = 0;
  if (tile_size == tile_items) {
    for (int row = 0; row < 4; ++row) sum += items[row * 256 + threadIdx.x];
  } else {
    for (int i = static_cast<int>(threadIdx.x); i < tile_size; i += 256) sum += items[i];
  }
  __syncthreads();
  sums[threadIdx.x] = sum + tile_size;
}

// A CUDA program as nvcc takes it: a kernel with dynamic shared memory sums windows, and Thrust finds the largest sum.
// Run it with `scripts/run --cuda-names examples/cuda_moving_sum.cu`.
#include <cuda_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>

#include <algorithm>
#include <iostream>
#include <vector>

/// Sets `sums[i]` to the sum of the `width` items from `items[i]` on. A block first stages all the items that it reads.
__global__ void sum_windows(const int* items, int* sums, unsigned windows, unsigned width) {
  extern __shared__ int staged[];
  const unsigned first = blockIdx.x * blockDim.x;
  for (unsigned i = threadIdx.x; i < blockDim.x + width - 1 && first + i < windows + width - 1; i += blockDim.x) {
    staged[i] = items[first + i];
  }
  __syncthreads();
  if (first + threadIdx.x >= windows) return;
  int sum = 0;
  for (unsigned i = 0; i < width; ++i) sum += staged[threadIdx.x + i];
  sums[first + threadIdx.x] = sum;
}

int main() {
  const unsigned windows = 5000;
  const unsigned width = 24;
  std::vector<int> items(windows + width - 1);
  for (unsigned i = 0; i < items.size(); ++i) items[i] = static_cast<int>(i * i % 10007);

  const thrust::device_vector<int> on_device = items;
  thrust::device_vector<int> sums(windows);
  const unsigned threads = 128;
  sum_windows<<<(windows + threads - 1) / threads, threads, (threads + width - 1) * sizeof(int)>>>(
      thrust::raw_pointer_cast(on_device.data()), thrust::raw_pointer_cast(sums.data()), windows, width);
  if (const cudaError_t status = cudaGetLastError(); status != cudaSuccess) {
    std::cerr << "the launch failed: " << cudaGetErrorString(status) << '\n';
    return 1;
  }
  const auto peak = thrust::max_element(sums.begin(), sums.end()) - sums.begin();

  std::vector<int> expected(windows);
  for (unsigned window = 0; window < windows; ++window) {
    for (unsigned i = 0; i < width; ++i) expected[window] += items[window + i];
  }
  const bool right = sums == expected && peak == std::max_element(expected.begin(), expected.end()) - expected.begin();
  std::cout << "the largest sum of " << width << " items is " << sums[peak] << ", from item " << peak
            << (right ? ": agrees with a plain loop\n" : ": DIFFERS from a plain loop\n");
  return right ? 0 : 1;
}

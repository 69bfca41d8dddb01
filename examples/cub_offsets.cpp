// A program for CUB, with Thrust beside it: the offsets of rows, from their lengths. Build it with --cuda-names.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <cub/cub.cuh>
#include <iostream>
#include <numeric>

int main() {
  constexpr int rows = 1000;
  thrust::host_vector<int> lengths(rows);
  for (int row = 0; row < rows; ++row) lengths[row] = row * 31 % 17;
  const thrust::device_vector<int> input = lengths;
  thrust::device_vector<int> offsets(rows);

  // The first call only asks how much scratch the second needs.
  std::size_t bytes = 0;
  cudaError_t status = cub::DeviceScan::ExclusiveSum(nullptr, bytes, input.begin(), offsets.begin(), rows);
  thrust::device_vector<char> scratch(bytes);
  if (status == cudaSuccess) {
    status = cub::DeviceScan::ExclusiveSum(scratch.data().get(), bytes, input.begin(), offsets.begin(), rows);
  }
  if (status != cudaSuccess) {
    std::cerr << "the scan failed: " << cudaGetErrorString(status) << '\n';
    return 1;
  }

  std::exclusive_scan(lengths.begin(), lengths.end(), lengths.begin(), 0);
  const bool agrees = offsets == lengths;
  std::cout << (agrees ? "the offsets agree with std::\n" : "the offsets DIFFER from std::\n");
  return agrees ? 0 : 1;
}

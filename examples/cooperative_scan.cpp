// Scans inside a kernel: each block keeps the positive numbers of its tile, and each warp finds its largest.
#include <thrust/cooperative.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <algorithm>
#include <iostream>
#include <vector>

namespace co = thrust::cooperative;

constexpr int tile = 128;
constexpr int tiles = 3;

__global__ void pack_tiles(const int* input, int* packed, int* peaks) {
  const co::block<tile> block;
  const co::warp<32> warp;
  const int first = static_cast<int>(blockIdx.x) * tile;
  const int value = input[first + block.thread_rank()];

  const int place = co::exclusive_scan(block, value > 0 ? 1 : 0, thrust::plus<>());
  if (value > 0) packed[first + place] = value;

  const int peak = co::reduce(warp, value, thrust::maximum<>());
  if (warp.thread_rank() == 0) peaks[first / 32 + warp.meta_group_rank()] = peak;
}

int main() {
  std::vector<int> numbers(tile * tiles);
  for (int i = 0; i < tile * tiles; ++i) numbers[i] = i * 7919 % 201 - 100;

  const thrust::device_vector<int> input = numbers;
  thrust::device_vector<int> packed(numbers.size());
  thrust::device_vector<int> peaks(numbers.size() / 32);
  hipLaunchKernelGGL(pack_tiles, dim3(tiles), dim3(tile), 0, nullptr, input.data().get(), packed.data().get(),
                     peaks.data().get());

  thrust::host_vector<int> expected_packed(packed.size());
  thrust::host_vector<int> expected_peaks;
  for (int first = 0; first < tile * tiles; first += tile) {
    std::copy_if(&numbers[first], &numbers[first] + tile, &expected_packed[first], [](int x) { return x > 0; });
  }
  for (auto first = numbers.begin(); first != numbers.end(); first += 32) {
    expected_peaks.push_back(*std::max_element(first, first + 32));
  }
  const bool agrees = packed == expected_packed && peaks == expected_peaks;
  std::cout << (agrees ? "the kernel agrees with std::\n" : "the kernel DIFFERS from std::\n");
  return agrees ? 0 : 1;
}

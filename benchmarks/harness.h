// What the benchmarks share. They call only Thrust's public interface and HIP's, so each builds against either
// library.
#pragma once

#include <hip/hip_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/transform.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "timing.h"

namespace harness {

/// A number below `bound` that looks random, from an index.
struct scrambled {
  std::uint32_t bound;
  std::uint32_t seed;

  __host__ __device__ int operator()(std::size_t index) const {
    std::uint64_t bits = (index + seed * 0x51ed27ULL + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 31)) * 0xbf58476d1ce4e5b9ULL;
    return static_cast<int>((bits >> 32) % bound);
  }
};

inline thrust::device_vector<int> random_ints(std::size_t size, std::uint32_t bound, std::uint32_t seed = 0) {
  thrust::device_vector<int> items(size);
  const thrust::counting_iterator<std::size_t> indices(0);
  thrust::transform(indices, indices + static_cast<std::ptrdiff_t>(size), items.begin(), scrambled{bound, seed});
  return items;
}

template <class T>
std::vector<T> on_host(const thrust::device_vector<T>& items) {
  std::vector<T> copy(items.size());
  thrust::copy(items.begin(), items.end(), copy.begin());
  return copy;
}

}  // namespace harness

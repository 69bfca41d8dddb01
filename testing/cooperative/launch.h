// Runs a functor in a few blocks, and says which threads form each group there.
#pragma once

#include <thrust/cooperative.h>

#include <vector>

#include "testing/support/values.h"

namespace support {

namespace co = thrust::cooperative;

inline constexpr int blocks = 2;

inline int device_wave_size() {
  int device = 0;
  int lanes = 0;
  EXPECT_EQ(hipGetDevice(&device), hipSuccess);
  EXPECT_EQ(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device), hipSuccess);
  return lanes;
}

/// A stretch of the grid's threads.
struct members {
  int first;
  int size;
};

template <int Size, int Threads = 128>
struct warp_of {
  static constexpr int threads = Threads;
  static constexpr int lanes_needed = Size;
  using group = co::warp<(Size <= co::wave_size ? Size : 1)>;

  static std::vector<members> groups() {
    std::vector<members> all;
    const int wave = device_wave_size();
    for (int first = 0; first < blocks * threads; first += all.back().size) {
      all.push_back({first, std::min(Size, wave - first % threads % wave)});
    }
    return all;
  }
};

template <int Size>
struct block_of {
  static constexpr int threads = Size;
  static constexpr int lanes_needed = 1;
  using group = co::block<Size>;

  static std::vector<members> groups() { return {{0, Size}, {Size, Size}}; }
};

template <class Layout, class Body>
__global__ __launch_bounds__(Layout::threads) void run_body(Body body) {
  const unsigned in_block = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  body(typename Layout::group(), static_cast<int>(blockIdx.x * Layout::threads + in_block));
}

/// Calls `body(group, the thread's place in the grid)` in every thread.
template <class Layout, class Body>
void launch(const Body& body, dim3 shape = dim3(Layout::threads)) {
  const auto kernel = run_body<Layout, Body>;
  hipLaunchKernelGGL(kernel, dim3(blocks), shape, 0, nullptr, body);
  ASSERT_EQ(hipGetLastError(), hipSuccess);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
}

template <class T>
T* raw(thrust::device_vector<T>& items) {
  return thrust::raw_pointer_cast(items.data());
}

}  // namespace support

// The suite's input data. Each item follows from its index, so the device generates it.
#pragma once

#include <hip/hip_runtime.h>

#include <cstddef>
#include <cstdint>

namespace suite {

enum class pattern : std::uint8_t {
  random,        // any int
  small,         // 0 to 3
  cancelling,    // -3 to 3, as is the sum of any run of them, so that floating sums are exact in any order
  short_runs,    // rising, in runs of 1 to 31 and of 16 on average
  all_equal,     // 7
  sorted,        // the index
  few_distinct,  // eight random ints
  long_runs,     // random ints, in runs of 1,000
};

__host__ __device__ inline std::uint32_t scramble(std::uint64_t bits) {
  bits = (bits + 1) * 0x9e3779b97f4a7c15ULL;
  bits = (bits ^ (bits >> 31)) * 0xbf58476d1ce4e5b9ULL;
  return static_cast<std::uint32_t>(bits >> 32);
}

__host__ __device__ inline int item_at(pattern kind, std::uint32_t seed, std::uint32_t index) {
  const std::uint64_t stream = std::uint64_t{seed} << 32;
  switch (kind) {
    case pattern::random:
      return static_cast<int>(scramble(stream + index));
    case pattern::small:
      return static_cast<int>(scramble(stream + index) % 4);
    case pattern::cancelling:
      return static_cast<int>(scramble(stream + index + 1) % 4) - static_cast<int>(scramble(stream + index) % 4);
    case pattern::short_runs:
      return static_cast<int>((index + scramble(stream + index / 16) % 16) / 16);
    case pattern::all_equal:
      return 7;
    case pattern::sorted:
      return static_cast<int>(index);
    case pattern::few_distinct:
      return static_cast<int>(scramble(scramble(stream + index) % 8));
    case pattern::long_runs:
      return static_cast<int>(scramble(stream + index / 1000));
  }
  return 0;
}

}  // namespace suite

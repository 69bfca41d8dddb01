// The suite's input data. Each item follows from its index, so the device generates it.
#pragma once

#include <hip/hip_runtime.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace suite {

enum class pattern : std::uint8_t {
  random,         // any int
  small,          // 0 to 3
  cancelling,     // -3 to 3, as is the sum of any run of them, so that floating sums are exact in any order
  short_runs,     // rising, in runs of 1 to 31 and of 16 on average
  all_equal,      // 7
  sorted,         // the index
  few_distinct,   // eight random ints
  long_runs,      // random ints, in runs of 1,000
  medium_runs,    // rising, in runs of 1 to 127 and of 64 on average
  power_law,      // positive, and one item in n is at least n
  duplicates,     // 50,000 random ints
  clusters,       // within 2^15 of one of 40 random centres, of which the first are the most likely
  nearly_sorted,  // the index, but one item in 64 is up to 4,095 too great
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
    case pattern::medium_runs:
      return static_cast<int>((index + scramble(stream + index / 64) % 64) / 64);
    case pattern::power_law:
      return static_cast<int>(0x7fffffffU / (scramble(stream + index) / 2 | 1));
    case pattern::duplicates:
      return static_cast<int>(scramble(scramble(stream + index) % 50000));
    case pattern::clusters: {
      const std::uint32_t bits = scramble(stream + index);
      const std::uint32_t cluster = (bits & 255) * (bits >> 8 & 255) * 40 >> 16;
      return static_cast<int>(scramble(cluster) + (bits >> 16) - 32768);
    }
    case pattern::nearly_sorted: {
      const std::uint32_t bits = scramble(stream + index);
      return static_cast<int>(index + (bits % 64 == 0 ? bits >> 20 : 0));
    }
  }
  return 0;
}

// A generator is a functor that makes an item from a seed and an index.

/// Generates a pattern as items of type T. A type that is no number is made of two ints.
template <class T>
struct from_pattern {
  pattern kind;

  __host__ __device__ T operator()(std::uint32_t seed, std::uint32_t index) const {
    if constexpr (std::is_arithmetic_v<T>) {
      return static_cast<T>(item_at(kind, seed, index));
    } else {
      return T(item_at(kind, seed, index), item_at(kind, ~seed, index));
    }
  }
};

/// Generates `count` different whole numbers from `least` on, each as likely as any other.
template <class T>
struct uniform {
  int least;
  std::size_t count;

  __host__ __device__ T operator()(std::uint32_t seed, std::uint32_t index) const {
    return static_cast<T>(least + static_cast<int>(scramble(std::uint64_t{seed} << 32 | index) % count));
  }
};

}  // namespace suite

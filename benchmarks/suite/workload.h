// The memory that one cell of the suite reads and writes.
#pragma once

#include <hip/hip_runtime.h>
#include <thrust/device_ptr.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "device_memory.h"
#include "patterns.h"

namespace suite {

/// Items on the device, and their mirror on the host if the workload has one.
template <class T>
struct range {
  T* device;
  T* host;
  std::size_t size;

  thrust::device_ptr<T> begin() const { return thrust::device_ptr<T>(device); }
  thrust::device_ptr<T> end() const { return thrust::device_ptr<T>(device + size); }
  T* host_begin() const { return host; }
  T* host_end() const { return host + size; }
};

constexpr unsigned block_size = 256;

/// The grid of a kernel that strides over `count` items.
unsigned blocks_for(std::size_t count);

template <class T, class Generator>
__global__ void generate_items(T* items, std::size_t count, Generator generator, std::uint32_t seed) {
  for (std::uint32_t index = blockIdx.x * blockDim.x + threadIdx.x; index < count; index += gridDim.x * blockDim.x) {
    items[index] = generator(seed, index);
  }
}

/// Each range has an allocation of its own, as a vector would: what the driver has mapped already decides what
/// Thrust's default policy pays for scratch.
class workload {
 public:
  /// Every range starts `offset` items into its allocation. `skew`, if any, replaces the pattern of the keys.
  workload(std::size_t size, std::size_t offset, std::optional<pattern> skew)
      : size_(size), offset_(offset), skew_(skew) {}

  std::size_t size() const { return size_; }
  pattern keys(pattern usual) const { return skew_.value_or(usual); }

  /// Whether the ranges have mirrors, which they do up to about 2^20 items.
  bool is_mirrored() const { return size_ < std::size_t{1} << 21; }

  /// `source` is a pattern or a generator.
  template <class T, class Source>
  range<T> input(Source source, std::size_t count) {
    const range<T> items = add<T>(count, false);
    filler_of(items, source)();
    return items;
  }

  template <class T, class Source>
  range<T> input(Source source) {
    return input<T>(source, size_);
  }

  /// An input that the call overwrites.
  template <class T, class Source>
  range<T> in_place(Source source) {
    const range<T> items = add<T>(size_, false);
    restorers_.push_back(filler_of(items, source));
    return items;
  }

  template <class T>
  range<T> output() {
    return add<T>(size_, true);
  }

  /// Generates the in-place inputs again.
  void restore_inputs() const;

  /// Wipes what earlier calls wrote.
  void clear_outputs() const;

  void copy_to_mirrors();
  bool equals_mirrors() const;

  /// Depends on the value and the place of every word of every allocation.
  std::uint32_t digest() const;

 private:
  struct allocation {
    device_bytes device;
    std::vector<char> mirror;
    std::size_t bytes;
    bool is_output;
  };

  std::size_t size_;
  std::size_t offset_;
  std::optional<pattern> skew_;
  std::vector<allocation> allocations_;
  std::vector<std::function<void()>> restorers_;

  allocation& allocate(std::size_t bytes, bool is_output);

  template <class T>
  range<T> add(std::size_t count, bool is_output) {
    allocation& added = allocate((offset_ + count) * sizeof(T), is_output);
    T* const mirror = is_mirrored() ? reinterpret_cast<T*>(added.mirror.data()) + offset_ : nullptr;
    return {reinterpret_cast<T*>(added.device.get()) + offset_, mirror, count};
  }

  template <class T, class Generator>
  std::function<void()> filler_of(range<T> items, Generator generator) const {
    const auto seed = static_cast<std::uint32_t>(allocations_.size());
    return [items, generator, seed] {
      hipLaunchKernelGGL(HIP_KERNEL_NAME(generate_items<T, Generator>), blocks_for(items.size), block_size, 0, nullptr,
                         items.device, items.size, generator, seed);
    };
  }

  template <class T>
  std::function<void()> filler_of(range<T> items, pattern kind) const {
    return filler_of(items, from_pattern<T>{kind});
  }
};

}  // namespace suite

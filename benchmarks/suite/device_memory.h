// GPU memory that comes from neither library.
#pragma once

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>

namespace suite {

struct free_on_device {
  void operator()(char* address) const { static_cast<void>(hipFree(address)); }
};

using device_bytes = std::unique_ptr<char, free_on_device>;

inline device_bytes allocate_on_device(std::size_t bytes) {
  void* address = nullptr;
  if (hipMalloc(&address, bytes) != hipSuccess) throw std::bad_alloc();
  return device_bytes(static_cast<char*>(address));
}

/// A policy's allocator. It first serves from the driver and counts. After `start_bumping` it serves from one block,
/// as large as all requests so far.
class scratch_allocator {
 public:
  using value_type = char;

  char* allocate(std::size_t bytes) {
    live_ += bytes;
    peak_ = std::max(peak_, live_);
    const std::size_t offset = used_;
    used_ += (bytes / alignment + 1) * alignment;
    if (!block_) return allocate_on_device(used_ - offset).release();
    if (used_ > capacity_) throw std::bad_alloc();
    return block_.get() + offset;
  }

  void deallocate(char* address, std::size_t bytes) {
    live_ -= bytes;
    if (!block_) free_on_device()(address);
  }

  void start_bumping() {
    capacity_ = std::max(used_, alignment);
    block_ = allocate_on_device(capacity_);
    rewind();
  }

  /// Makes the whole block available to the next call.
  void rewind() { used_ = 0; }

  std::size_t peak_bytes() const { return peak_; }

 private:
  static constexpr std::size_t alignment = 256;

  device_bytes block_;
  std::size_t capacity_ = 0;
  std::size_t used_ = 0;
  std::size_t live_ = 0;
  std::size_t peak_ = 0;
};

}  // namespace suite

// cub::CachingDeviceAllocator, which keeps freed blocks of device memory for reuse.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <mutex>
#include <utility>

#include "util_device.cuh"

CUB_NS_PREFIX
namespace cub {

/// Rounds each request up to a power of `bin_growth`, with an exponent from `min_bin` to `max_bin`. A larger request is
/// neither rounded nor cached. A freed block is reused at once on the stream that it was allocated for, and on another
/// stream once the work that preceded the free has finished. Any thread may call it.
///
///     cub::CachingDeviceAllocator allocator;
///     allocator.DeviceAllocate(&scratch, bytes, stream);
///     allocator.DeviceFree(scratch);
class CachingDeviceAllocator {
 public:
  static constexpr unsigned INVALID_BIN = std::numeric_limits<unsigned>::max();
  static constexpr std::size_t INVALID_SIZE = SIZE_MAX;
  static constexpr int INVALID_DEVICE_ORDINAL = -1;

  /// With `skip_cleanup`, the destructor frees nothing, which suits an object that outlives the runtime.
  CachingDeviceAllocator(unsigned bin_growth, unsigned min_bin = 1, unsigned max_bin = INVALID_BIN,
                         std::size_t max_cached_bytes = INVALID_SIZE, bool skip_cleanup = false, bool /*debug*/ = false)
      : growth_(std::max(bin_growth, 2U)),
        min_block_bytes_(power(min_bin)),
        max_block_bytes_(power(max_bin)),
        max_cached_bytes_(max_cached_bytes),
        skips_cleanup_(skip_cleanup) {}

  /// Has bins from 512 bytes to 2 MiB, and keeps less than 6 MiB on each device.
  CachingDeviceAllocator(bool skip_cleanup = false, bool /*debug*/ = false)
      : CachingDeviceAllocator(8U, 3, 7, (std::size_t{6} << 20) - 1, skip_cleanup) {}

  CachingDeviceAllocator(const CachingDeviceAllocator&) = delete;
  CachingDeviceAllocator& operator=(const CachingDeviceAllocator&) = delete;

  virtual ~CachingDeviceAllocator() {
    if (!skips_cleanup_) static_cast<void>(FreeAllCached());
  }

  /// Limits what later frees keep on each device.
  hipError_t SetMaxCachedBytes(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    max_cached_bytes_ = bytes;
    return hipSuccess;
  }

  /// If the device is out of memory, this frees the cached blocks and tries again.
  hipError_t DeviceAllocate(int device, void** pointer, std::size_t bytes, hipStream_t stream = nullptr) {
    *pointer = nullptr;
    block wanted{nullptr, block_bytes(bytes), device == INVALID_DEVICE_ORDINAL ? CurrentDevice() : device, stream,
                 nullptr};
    if (wanted.device < 0 || wanted.device >= DeviceCount()) return hipErrorInvalidDevice;
    const SwitchDevice on_device(wanted.device);
    const std::lock_guard lock(mutex_);
    if (!take_cached(wanted)) {
      if (const hipError_t status = create(wanted); status != hipSuccess) return status;
    }
    live_.emplace(wanted.address, wanted);
    *pointer = wanted.address;
    return hipSuccess;
  }

  hipError_t DeviceAllocate(void** pointer, std::size_t bytes, hipStream_t stream = nullptr) {
    return DeviceAllocate(INVALID_DEVICE_ORDINAL, pointer, bytes, stream);
  }

  /// A pointer that did not come from this allocator goes to cudaFree.
  hipError_t DeviceFree(void* pointer) {
    const std::lock_guard lock(mutex_);
    const auto live = live_.extract(pointer);
    if (live.empty()) return hipFree(pointer);
    const block& freed = live.mapped();
    const SwitchDevice on_device(freed.device);
    std::size_t& cached_bytes = cached_bytes_[freed.device];
    if (freed.bytes > max_block_bytes_ || cached_bytes + freed.bytes > max_cached_bytes_) return destroy(freed);
    if (const hipError_t status = hipEventRecord(freed.last_use, freed.stream); status != hipSuccess) {
      static_cast<void>(destroy(freed));
      return status;
    }
    cached_bytes += freed.bytes;
    cached_.emplace(std::pair(freed.device, freed.bytes), freed);
    return hipSuccess;
  }

  hipError_t DeviceFree(int /*device*/, void* pointer) { return DeviceFree(pointer); }

  hipError_t FreeAllCached() {
    const std::lock_guard lock(mutex_);
    return destroy_cached();
  }

 private:
  struct block {
    void* address;
    std::size_t bytes;
    int device;
    hipStream_t stream;
    hipEvent_t last_use;
  };

  /// `growth_` to a power, or the highest power that fits.
  [[nodiscard]] std::size_t power(unsigned exponent) const {
    std::size_t bytes = 1;
    for (; exponent > 0 && bytes <= SIZE_MAX / growth_; --exponent) bytes *= growth_;
    return bytes;
  }

  [[nodiscard]] std::size_t block_bytes(std::size_t bytes) const {
    if (bytes > max_block_bytes_) return bytes;
    std::size_t rounded = min_block_bytes_;
    while (rounded < bytes) rounded *= growth_;
    return rounded;
  }

  bool take_cached(block& wanted) {
    auto [entry, end] = cached_.equal_range({wanted.device, wanted.bytes});
    for (; entry != end; ++entry) {
      const block& cached = entry->second;
      if (cached.stream != wanted.stream && hipEventQuery(cached.last_use) != hipSuccess) {
        static_cast<void>(hipGetLastError());  // Some releases of HIP keep "not ready" as the last error.
        continue;
      }
      wanted.address = cached.address;
      wanted.last_use = cached.last_use;
      cached_bytes_[wanted.device] -= wanted.bytes;
      cached_.erase(entry);
      return true;
    }
    return false;
  }

  hipError_t create(block& wanted) {
    hipError_t status = hipMalloc(&wanted.address, wanted.bytes);
    if (status == hipErrorMemoryAllocation && !cached_.empty()) {
      static_cast<void>(hipGetLastError());
      status = destroy_cached();
      if (status == hipSuccess) status = hipMalloc(&wanted.address, wanted.bytes);
    }
    if (status != hipSuccess) return status;
    status = hipEventCreateWithFlags(&wanted.last_use, hipEventDisableTiming);
    if (status != hipSuccess) static_cast<void>(hipFree(wanted.address));
    return status;
  }

  static hipError_t destroy(const block& unused) {
    const SwitchDevice on_device(unused.device);
    const hipError_t freed = hipFree(unused.address);
    const hipError_t destroyed = hipEventDestroy(unused.last_use);
    return freed != hipSuccess ? freed : destroyed;
  }

  hipError_t destroy_cached() {
    hipError_t first_error = hipSuccess;
    for (const auto& entry : cached_) {
      const hipError_t status = destroy(entry.second);
      if (first_error == hipSuccess) first_error = status;
    }
    cached_.clear();
    cached_bytes_.clear();
    return first_error;
  }

  std::size_t growth_;
  std::size_t min_block_bytes_;
  std::size_t max_block_bytes_;
  std::size_t max_cached_bytes_;
  bool skips_cleanup_;

  std::mutex mutex_;
  std::map<void*, block> live_;
  std::multimap<std::pair<int, std::size_t>, block> cached_;  // By device and size.
  std::map<int, std::size_t> cached_bytes_;                   // By device.
};

}  // namespace cub
CUB_NS_POSTFIX

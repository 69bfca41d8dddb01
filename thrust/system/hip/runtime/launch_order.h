// Keeps the launches of one graph from overlapping, since they share its temporary storage.
#pragma once

#include <thrust/system/hip/runtime/scratch_cache.h>

#if RAMJET_HAS_HIP

#include <mutex>
#include <utility>

THRUST_NS_PREFIX
namespace thrust::detail {

/// CUDA serialises the launches of an executable graph. HIP lets launches on different streams overlap, so there each
/// launch first waits for a stream_marker that was recorded after the previous one.
///
/// Destroying a marker would wait for the last launch. This class therefore borrows the marker of a small block from
/// scratch_cache, which can take it back while it is still pending, and which detects a device reset.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) launch_order {
 public:
  launch_order() = default;
  launch_order(const launch_order&) = delete;
  launch_order& operator=(const launch_order&) = delete;

  ~launch_order() {
    if (block_ != nullptr) scratch_cache::instance().give_back(block_, last_launch_);
  }

  void swap(launch_order& other) noexcept {
    std::swap(block_, other.block_);
    std::swap(last_launch_, other.last_launch_);
  }

  /// Any thread may call it.
  void launch(hipGraphExec_t instance, hipStream_t stream) {
    if (RAMJET_ON_NVIDIA || stream_capture(stream))
      return check(hipGraphLaunch(instance, stream), "launching the graph");
    const std::lock_guard<std::mutex> lock(mutex_);
    if (block_ == nullptr) {
      block_ = scratch_cache::instance().take(gpu_memory_kind::device, 1, stream);
      last_launch_ = scratch_cache::instance().last_use_of(block_);
    } else {
      check(last_launch_.order_before(stream), "waiting for the graph's last launch");
    }
    check(hipGraphLaunch(instance, stream), "launching the graph");
    check(last_launch_.record(stream), "recording an event");
  }

 private:
  std::mutex mutex_;
  void* block_ = nullptr;
  stream_marker last_launch_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

// An event that stays usable after its stream has been destroyed, and while that stream is being captured.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// An id of the calling thread that, unlike std::thread::id, is never reused.
inline unsigned long long this_thread_number() noexcept {
  static unsigned long long threads = 0;
  thread_local const unsigned long long number = __atomic_add_fetch(&threads, 1, __ATOMIC_RELAXED);
  return number;
}

/// Marks a point in the work of a user's stream.
///
/// On CUDA it is a plain event. In HIP 6.4 and 7.2 an event keeps a pointer to its stream, which every query and wait
/// dereferences. That reads freed memory once the stream is destroyed, and invalidates the stream's capture if it has
/// one. On HIP a private relay stream therefore waits for the event immediately, and all later queries and waits use
/// the relay.
///
/// This is a copyable handle, and its owner must call `destroy`. The first `record` creates the event and the relay.
class stream_marker {
 public:
  /// Moves the marker to the current end of `stream`, which must not be capturing.
  [[nodiscard]] hipError_t record(hipStream_t stream) noexcept {
    hipError_t status = create();
    if (status == hipSuccess) status = record_event(stream);
    if (status == hipSuccess && uses_relay) status = hipStreamWaitEvent(relay_, event_, 0);
    return status;
  }

  /// Whether `stream` is the one that the marker was recorded on, so that its later work follows the marker anyway.
  [[nodiscard]] bool is_on(hipStream_t stream) const noexcept {
    return event_ != nullptr && stream_ == canonical(stream) && thread_ == owner_of(stream);
  }

  /// Returns hipErrorNotReady until the work before the marker has finished.
  [[nodiscard]] hipError_t query() const noexcept {
    if (event_ == nullptr) return hipSuccess;
    return uses_relay ? hipStreamQuery(relay_) : hipEventQuery(event_);
  }

  [[nodiscard]] hipError_t synchronize() const noexcept {
    if (event_ == nullptr) return hipSuccess;
    return uses_relay ? hipStreamSynchronize(relay_) : hipEventSynchronize(event_);
  }

  /// Makes later work on `stream` wait for the marker. It calls the runtime even if `is_on(stream)`, because a new
  /// stream can get the handle of a destroyed one.
  [[nodiscard]] hipError_t order_before(hipStream_t stream) noexcept {
    if (event_ == nullptr) return hipSuccess;
    const hipError_t status = uses_relay && !is_on(stream) ? record_event(relay_) : hipSuccess;
    return status == hipSuccess ? hipStreamWaitEvent(stream, event_, 0) : status;
  }

  /// On HIP, this waits for the work before the marker.
  void destroy() noexcept {
    if (event_ != nullptr && hipEventDestroy(event_) != hipSuccess) clear_last_error();
    if (relay_ != nullptr && hipStreamDestroy(relay_) != hipSuccess) clear_last_error();
    *this = stream_marker();
  }

 private:
  static constexpr bool uses_relay = !RAMJET_ON_NVIDIA;

  /// HIP crashes when it waits for an event that was recorded on hipStreamLegacy, so this uses the equivalent null
  /// stream.
  static hipStream_t canonical(hipStream_t stream) noexcept {
#if !RAMJET_ON_NVIDIA && defined(hipStreamLegacy)
    if (stream == hipStreamLegacy) return nullptr;
#endif
    return stream;
  }

  /// this_thread_number() if the handle means a different stream in each thread, and otherwise 0.
  static unsigned long long owner_of(hipStream_t stream) noexcept {
    const bool per_thread =
        stream == hipStreamPerThread || (RAMJET_PER_THREAD_DEFAULT_STREAM && canonical(stream) == nullptr);
    return per_thread ? this_thread_number() : 0;
  }

  hipError_t create() noexcept {
    if (event_ != nullptr) return hipSuccess;
#if !RAMJET_ON_NVIDIA
    // HIP maps the streams of each priority to a few hardware queues. At the lowest priority, a waiting relay blocks no
    // ordinary stream.
    int lowest = 0;
    int highest = 0;
    hipError_t status = hipDeviceGetStreamPriorityRange(&lowest, &highest);
    if (status == hipSuccess && relay_ == nullptr)
      status = hipStreamCreateWithPriority(&relay_, hipStreamNonBlocking, lowest);
    if (status != hipSuccess) return status;
#endif
    // Only with the second flag does HIP promise that the host then sees writes to non-coherent pinned memory.
    return hipEventCreateWithFlags(&event_, hipEventDisableTiming | hipEventReleaseToSystem);
  }

  hipError_t record_event(hipStream_t stream) noexcept {
    const hipError_t status = hipEventRecord(event_, canonical(stream));
    if (status != hipSuccess) return status;
    stream_ = canonical(stream);
    thread_ = owner_of(stream);
    return hipSuccess;
  }

  hipEvent_t event_ = nullptr;
  hipStream_t relay_ = nullptr;
  hipStream_t stream_ = nullptr;  // The stream on which the event was last recorded.
  unsigned long long thread_ = 0;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

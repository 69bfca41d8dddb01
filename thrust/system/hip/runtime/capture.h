// Queries whether a stream is being captured into a graph, and allows allocation while it is.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// A snapshot of a stream's capture state. It converts to true if the stream is being captured.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) stream_capture {
 public:
  stream_capture() = default;

  /// If the runtime cannot say, the stream counts as not captured, and the work that follows reports the cause.
  explicit stream_capture(hipStream_t stream) noexcept : stream_(stream) {
    if (stream == nullptr && !RAMJET_PER_THREAD_DEFAULT_STREAM) return;  // The legacy stream cannot be captured.
    if (hipStreamGetCaptureInfo(stream, &status_, &id_) == hipSuccess) return;
    status_ = hipStreamCaptureStatusNone;
    clear_last_error();
  }

  explicit operator bool() const noexcept { return status_ != hipStreamCaptureStatusNone; }
  [[nodiscard]] hipStream_t stream() const noexcept { return stream_; }

  /// Throws if the stream is being captured. Unlike a failed hipStreamSynchronize, that leaves the capture valid.
  void forbid_waiting() const {
    if (!*this) return;
    throw thrust::system_error(
        static_cast<int>(hipErrorStreamCaptureUnsupported), hip_category(),
        error_message("this call waits for the GPU, but its stream is being captured into a "
                      "graph; use par_nosync and an _into form, or call it outside the capture"));
  }

  /// Whether the stream is being captured, and the capture has not been invalidated.
  [[nodiscard]] bool is_active() const noexcept { return status_ == hipStreamCaptureStatusActive; }

  /// The id of an active capture. The runtime never reuses one.
  [[nodiscard]] unsigned long long id() const noexcept { return id_; }

  /// Makes the runtime call `function(data)` once the graph and all its clones, instances and launches are gone. HIP
  /// 5.2 has no user objects, so there the function is never called.
  void call_at_end_of_graph([[maybe_unused]] void (*function)(void*), [[maybe_unused]] void* data) const {
#if !RAMJET_ON_AMD || HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR > 502
    hipStreamCaptureStatus state{};
    hipGraph_t graph = nullptr;
    hipUserObject_t object = nullptr;
    // With per-thread default streams, HIP declares this call without its default arguments.
    hipError_t status = hipStreamGetCaptureInfo_v2(stream_, &state, nullptr, &graph, nullptr, nullptr);
    if (status == hipSuccess) status = hipUserObjectCreate(&object, data, function, 1, hipUserObjectNoDestructorSync);
    if (status == hipSuccess) status = hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove);
    check(status, "reserving memory");
#endif
  }

 private:
  hipStream_t stream_ = nullptr;
  hipStreamCaptureStatus status_ = hipStreamCaptureStatusNone;
  unsigned long long id_ = 0;
};

/// Lets this thread allocate and free memory during a capture, for the lifetime of this object. The runtime forbids
/// that by default, because a replay would not repeat it.
class relaxed_capture_mode {
 public:
  relaxed_capture_mode() noexcept : exchanged_(exchange()) {}
  ~relaxed_capture_mode() {
    if (exchanged_) exchange();
  }

  relaxed_capture_mode(const relaxed_capture_mode&) = delete;
  relaxed_capture_mode& operator=(const relaxed_capture_mode&) = delete;

 private:
  bool exchange() noexcept {
    if (hipThreadExchangeStreamCaptureMode(&other_mode_) == hipSuccess) return true;
    clear_last_error();
    return false;
  }

  hipStreamCaptureMode other_mode_ = hipStreamCaptureModeRelaxed;
  bool exchanged_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

// The stream that an event or a future of thrust::async runs on.
#pragma once

#include <thrust/system/hip/runtime/stream_marker.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust::detail {

class unique_stream;

#if RAMJET_HAS_HIP

/// Either owns a stream or borrows a user's. For an owned stream, `ready` and `wait` cover all its work. For a borrowed
/// one they cover only the work before the last mark(), so the user may go on using the stream or destroy it.
class unique_stream {
 public:
  using native_handle_type = hipStream_t;

  /// Creates a stream on the current GPU that does not synchronise with the null stream.
  unique_stream() : unique_stream(nullptr) {
    check(hipStreamCreateWithFlags(&handle_, hipStreamNonBlocking), "creating a stream");
    owned_ = true;
  }

  explicit unique_stream(hipStream_t borrowed) : handle_(borrowed) {
    check(hipGetDevice(&device_), "finding the current GPU");
  }

  unique_stream(const unique_stream&) = delete;
  unique_stream& operator=(const unique_stream&) = delete;

  ~unique_stream() {
    mark_.destroy();
    if (owned_ && hipStreamDestroy(handle_) != hipSuccess) clear_last_error();
  }

  [[nodiscard]] hipStream_t get() const noexcept { return handle_; }
  [[nodiscard]] hipStream_t native_handle() const noexcept { return handle_; }
  [[nodiscard]] bool valid() const noexcept { return true; }
  [[nodiscard]] bool owned() const noexcept { return owned_; }
  [[nodiscard]] int device() const noexcept { return device_; }

  [[nodiscard]] bool ready() const {
    const hipError_t status = owned_ ? hipStreamQuery(handle_) : mark_.query();
    if (status == hipErrorNotReady) {
      clear_last_error();
      return false;
    }
    check(status, "asking whether the GPU is done");
    return true;
  }

  [[nodiscard]] hipError_t try_wait() const noexcept {
    return owned_ ? hipStreamSynchronize(handle_) : mark_.synchronize();
  }

  void wait() const { check(try_wait(), "waiting for the GPU"); }

  void mark() { check(mark_.record(handle_), "recording an event"); }

  /// Whether this object borrows `stream`, and so can be reused for more work on it.
  [[nodiscard]] bool borrows(hipStream_t stream) const noexcept { return !owned_ && mark_.is_on(stream); }

  /// Makes work that is queued on this stream from now on wait for that of `other`.
  void depend_on(unique_stream& other) {
    if (other.owned_) other.mark();
    check(other.mark_.order_before(handle_), "ordering two streams");
  }

  bool operator==(const unique_stream& other) const noexcept { return handle_ == other.handle_; }
  bool operator!=(const unique_stream& other) const noexcept { return handle_ != other.handle_; }

 private:
  hipStream_t handle_;
  stream_marker mark_;
  int device_ = 0;
  bool owned_ = false;
};

#endif

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// thrust::hip::graph, which records calls once and replays them.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/hip/execution_policy.h>
#include <thrust/system/hip/runtime/launch_order.h>

#if RAMJET_HAS_HIP

#include <utility>

namespace thrust::system::hip {

/// Work that was captured from a stream, ready to be launched any number of times. It can be moved but not copied.
///
/// It keeps the addresses, lengths and functors of the recorded calls, and owns their scratch memory. Their ranges must
/// outlive the last launch. It may be destroyed while launches are pending.
class graph {
 public:
  /// Calls `record()`, and keeps the work that it queues on `stream`, which must not be the null stream. None of that
  /// work runs. If `record` throws, the capture is ended and the exception passes on. Other threads are not affected.
  template <class Record>
  graph(hipStream_t stream, Record&& record) : stream_(stream) {
    begin_capture();
    try {
      std::forward<Record>(record)();
    } catch (...) {
      abandon_capture();
      throw;
    }
    end_capture();
  }

  /// Takes the work of `other`, which is left with none.
  graph(graph&& other) noexcept : stream_(other.stream_), instance_(std::exchange(other.instance_, nullptr)) {
    order_.swap(other.order_);
  }

  /// Exchanges the work of the two.
  graph& operator=(graph&& other) noexcept {
    std::swap(stream_, other.stream_);
    std::swap(instance_, other.instance_);
    order_.swap(other.order_);
    return *this;
  }

  /// The scratch memory returns to the cache once the pending launches have run. It waits for the GPU only if the cache
  /// is then over its limit, and must free some.
  ~graph() {
    if (instance_ == nullptr) return;
    if (hipGraphExecDestroy(instance_) != hipSuccess) thrust::detail::clear_last_error();
    thrust::detail::launch_order().swap(order_);
    thrust::detail::scratch_cache::instance().trim();
  }

  /// Queues the work on the stream that it was captured from, and does not wait.
  void launch() const { launch(stream_); }

  /// The same on another stream. Launches of one graph never overlap.
  void launch(hipStream_t stream) const {
    const thrust::detail::named_call named("thrust::hip::graph::launch");
    if (instance_ == nullptr) thrust::detail::fail<std::logic_error>("the graph has been moved from");
    order_.launch(instance_, stream);
  }

  /// The runtime's handle, which this object goes on owning. Launches through it are the caller's to keep apart.
  [[nodiscard]] hipGraphExec_t native_handle() const noexcept { return instance_; }

 private:
  void begin_capture() const {
    const thrust::detail::named_call named("thrust::hip::graph");
    if (stream_ == nullptr) thrust::detail::fail<std::invalid_argument>("the null stream cannot be captured");
    thrust::detail::check(hipStreamBeginCapture(stream_, hipStreamCaptureModeThreadLocal), "beginning the capture");
  }

  /// Ends the capture, and leaves the stream usable also if that fails.
  hipError_t stop_recording(hipGraph_t& recorded) const noexcept {
    const hipError_t status = hipStreamEndCapture(stream_, &recorded);
    if (status != hipSuccess) revive_stream();
    return status;
  }

  /// After a failed capture, HIP (6.4 and 7.2) refuses all work on the stream until an empty capture has succeeded. It
  /// begins one only on a stream whose last capture is invalid, so the query invalidates one that was merely unjoined.
  void revive_stream() const noexcept {
    if (thrust::detail::stream_capture(stream_)) {
      static_cast<void>(hipStreamQuery(stream_));
      hipGraph_t empty = nullptr;
      if (hipStreamBeginCapture(stream_, hipStreamCaptureModeRelaxed) == hipSuccess &&
          hipStreamEndCapture(stream_, &empty) == hipSuccess) {
        static_cast<void>(hipGraphDestroy(empty));
      }
    }
    thrust::detail::clear_last_error();
  }

  void abandon_capture() const noexcept {
    hipGraph_t recorded = nullptr;
    if (stop_recording(recorded) == hipSuccess && hipGraphDestroy(recorded) != hipSuccess) {
      thrust::detail::clear_last_error();
    }
  }

  void end_capture() {
    const thrust::detail::named_call named("thrust::hip::graph");
    hipGraph_t recorded = nullptr;
    thrust::detail::check(stop_recording(recorded), "ending the capture");
    const hipError_t status = hipGraphInstantiateWithFlags(&instance_, recorded, 0);
    if (hipGraphDestroy(recorded) != hipSuccess) thrust::detail::clear_last_error();
    thrust::detail::check(status, "instantiating the graph");
  }

  hipStream_t stream_;
  hipGraphExec_t instance_ = nullptr;
  mutable thrust::detail::launch_order order_;
};

}  // namespace thrust::system::hip

#endif

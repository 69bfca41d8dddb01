// thrust::hip::graph, which records calls once and replays them.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/system/hip/execution_policy.h>
#include <thrust/system/hip/runtime/launch_order.h>

#if RAMJET_HAS_HIP

#include <utility>

THRUST_NS_PREFIX
namespace thrust::system::hip {

/// A graph of work that was captured from a stream and can be launched any number of times. It is movable but not
/// copyable.
///
/// It stores the addresses, lengths and functors of the recorded calls, and owns their temporary storage. Their ranges
/// must outlive the last launch. The graph itself may be destroyed while launches are pending.
///
///     const auto policy = thrust::hip::par_nosync.on(stream);
///     thrust::hip::graph step(stream, [&] { thrust::inclusive_scan(policy, in.begin(), in.end(), out.begin()); });
///     step.launch();
class graph {
 public:
  /// Calls `record()` and captures the work that it queues on `stream`, without running that work. `stream` must not be
  /// the null stream, and `record` must not synchronise it. If `record` throws, the capture is ended and the exception
  /// propagates. Other threads are not affected by the capture.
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

  /// Takes over the graph of `other`, which can then no longer be launched.
  graph(graph&& other) noexcept : stream_(other.stream_), instance_(std::exchange(other.instance_, nullptr)) {
    order_.swap(other.order_);
  }

  /// Swaps this graph with `other`.
  graph& operator=(graph&& other) noexcept {
    std::swap(stream_, other.stream_);
    std::swap(instance_, other.instance_);
    order_.swap(other.order_);
    return *this;
  }

  /// The temporary storage returns to the cache once the pending launches have run. The destructor waits for the GPU
  /// only if the cache is then over its limit and must free memory.
  ~graph() {
    if (instance_ == nullptr) return;
    if (hipGraphExecDestroy(instance_) != hipSuccess) thrust::detail::clear_last_error();
    thrust::detail::launch_order().swap(order_);
    thrust::detail::scratch_cache::instance().trim();
  }

  /// Queues the work on the stream that it was captured from, and does not wait.
  void launch() const { launch(stream_); }

  /// Queues the work on `stream`, and does not wait. Launches of one graph never overlap, even on different streams.
  /// Throws std::logic_error if the graph has been moved from.
  void launch(hipStream_t stream) const {
    const thrust::detail::named_call named("thrust::hip::graph::launch");
    if (instance_ == nullptr) thrust::detail::fail<std::logic_error>("the graph has been moved from");
    order_.launch(instance_, stream);
  }

  /// The runtime's handle, which this object still owns. If you launch it directly, you must keep the launches from
  /// overlapping, since they share temporary storage.
  [[nodiscard]] hipGraphExec_t native_handle() const noexcept { return instance_; }

 private:
  void begin_capture() const {
    const thrust::detail::named_call named("thrust::hip::graph");
    if (stream_ == nullptr) thrust::detail::fail<std::invalid_argument>("the null stream cannot be captured");
    thrust::detail::check(hipStreamBeginCapture(stream_, hipStreamCaptureModeThreadLocal), "beginning the capture");
  }

  /// Ends the capture. The stream stays usable even if that fails.
  hipError_t stop_recording(hipGraph_t& recorded) const noexcept {
    const hipError_t status = hipStreamEndCapture(stream_, &recorded);
    if (status != hipSuccess) revive_stream();
    return status;
  }

  /// After a failed capture, HIP 6.4 and 7.2 refuse all work on the stream until an empty capture has succeeded. They
  /// begin one only if the last capture is invalidated, so the query invalidates a capture that failed as unjoined.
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
THRUST_NS_POSTFIX

#endif

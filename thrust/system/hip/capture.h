// What Ramjet must know of a stream whose work is being recorded into a graph, and not run.
#pragma once

#include <thrust/detail/runtime_error.h>

#if RAMJET_HAS_HIP

namespace thrust::detail {

class __attribute__((abi_tag(RAMJET_VERSION_NAME))) graph_claim;

/// The state of a stream at one moment.
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) stream_capture {
 public:
  stream_capture() = default;

  /// If the runtime cannot say, the stream counts as not captured, and the work that follows reports the cause.
  explicit stream_capture(hipStream_t stream) noexcept : stream_(stream) {
    if (stream == nullptr && !RAMJET_PER_THREAD_DEFAULT_STREAM) return;  // It cannot be captured.
    if (hipStreamGetCaptureInfo(stream, &status_, &id_) == hipSuccess) return;
    status_ = hipStreamCaptureStatusNone;
    clear_last_error();
  }

  explicit operator bool() const noexcept { return status_ != hipStreamCaptureStatusNone; }
  [[nodiscard]] hipStream_t stream() const noexcept { return stream_; }

  /// For a call that would wait. The runtime is not asked to, so the capture stays valid.
  void forbid_waiting() const {
    if (!*this) return;
    throw thrust::system_error(
        static_cast<int>(hipErrorStreamCaptureUnsupported), hip_category(),
        error_message("this call waits for the GPU, but its stream is being captured into a "
                      "graph; use par_nosync and an _into form, or call it outside the capture"));
  }

 private:
  friend class graph_claim;

  hipStream_t stream_ = nullptr;
  hipStreamCaptureStatus status_ = hipStreamCaptureStatusNone;
  unsigned long long id_ = 0;
};

/// Reserves memory for a graph, until that graph and all its clones, instances and launches are gone.
///
/// Every algorithm includes this file, so it does without <memory> and <atomic>, which are slow to compile.
class graph_claim {
 public:
  graph_claim() = default;

  /// For the graph that is being captured, if there is one.
  explicit graph_claim(const stream_capture& capture) {
    if (!capture) return;
    if (capture.status_ != hipStreamCaptureStatusActive) check(hipErrorStreamCaptureInvalidated, "reserving memory");
    graph_ = capture.id_ + 1;
    for (flag_ = newest_flag(); flag_ != nullptr; flag_ = flag_->older) {
      if (holds()) return;
    }
    flag_ = raise_flag(graph_);
    lower_at_end_of_graph(flag_, capture.stream_);
  }

  [[nodiscard]] bool holds() const noexcept {
    return flag_ != nullptr && __atomic_load_n(&flag_->graph, __ATOMIC_ACQUIRE) == graph_;
  }

  [[nodiscard]] bool is_for(const stream_capture& capture) const noexcept {
    return capture.status_ == hipStreamCaptureStatusActive && capture.id_ + 1 == graph_ && holds();
  }

 private:
  /// Names a living graph by its capture's id, which is never used again, plus 1. At 0, it is free for another graph.
  /// Flags are never deleted, since the runtime lowers them whenever it likes.
  struct flag {
    unsigned long long graph;
    flag* older;
  };

  static inline flag* flags_ = nullptr;

  static flag* newest_flag() noexcept { return __atomic_load_n(&flags_, __ATOMIC_ACQUIRE); }

  static flag* raise_flag(unsigned long long graph) {
    for (flag* next = newest_flag(); next != nullptr; next = next->older) {
      if (__sync_bool_compare_and_swap(&next->graph, 0ULL, graph)) return next;
    }
    auto* const added = new flag{graph, newest_flag()};
    while (!__sync_bool_compare_and_swap(&flags_, added->older, added)) added->older = newest_flag();
    return added;
  }

  /// It runs on a thread of the runtime, where it may neither block nor call the runtime.
  static void lower(void* raised) { __atomic_store_n(&static_cast<flag*>(raised)->graph, 0ULL, __ATOMIC_RELEASE); }

  /// HIP 5.2 has no user objects, so there nothing tells of a graph's end.
  static void lower_at_end_of_graph([[maybe_unused]] flag* raised, [[maybe_unused]] hipStream_t stream) {
#if !RAMJET_ON_AMD || HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR > 502
    hipStreamCaptureStatus state{};
    hipGraph_t graph = nullptr;
    hipUserObject_t object = nullptr;
    // With per-thread default streams, HIP declares this call without its default arguments.
    hipError_t status = hipStreamGetCaptureInfo_v2(stream, &state, nullptr, &graph, nullptr, nullptr);
    if (status == hipSuccess) status = hipUserObjectCreate(&object, raised, lower, 1, hipUserObjectNoDestructorSync);
    // After a failure the flag stays up, which errs on the side of keeping memory.
    if (status == hipSuccess) status = hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove);
    check(status, "reserving memory");
#endif
  }

  flag* flag_ = nullptr;
  unsigned long long graph_ = 0;
};

/// While it lives, this thread may allocate and free in spite of a capture. The runtime forbids that by default,
/// because a replay would not repeat it.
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

#endif

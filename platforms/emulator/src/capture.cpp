// The runtime's calls that begin, describe and end a capture, and the rules that other calls must follow during one.
#include "capture.h"

#include <algorithm>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "queue.h"
#include "runtime_call.h"

namespace ramjet::emulator::detail {
namespace {

thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;
unsigned long long last_capture_id = 0;

bool is_mode(hipStreamCaptureMode mode) {
  return mode >= hipStreamCaptureModeGlobal && mode <= hipStreamCaptureModeRelaxed;
}

/// Invalidates the capture of each stream for which `conflicts` is true. Returns `error` if there was such a stream.
template <class Conflicts>
hipError_t invalidate_where(hipError_t error, Conflicts conflicts) {
  hipError_t result = hipSuccess;
  for (const auto& stream : all_streams()) {
    capture* const found = stream->captured().active();
    if (found != nullptr && !found->failed_to_end && conflicts(*stream, *found)) result = found->invalidate(error);
  }
  return result;
}

bool waits_implicitly(const stream_queue& stream, const stream_queue& other) {
  return stream.is_null_stream() && other.device() == stream.device() && other.flags() != hipStreamNonBlocking;
}

hipError_t status_at_end(const capture& ended, const capture_position& end) {
  if (!ended.valid) return hipErrorStreamCaptureInvalidated;
  return end.after == ended.node_counts ? hipSuccess : hipErrorStreamCaptureUnjoined;
}

}  // namespace

hipError_t wait_in_capture(stream_queue& stream, const capture_position& position) {
  capture* const own = stream.captured().active();
  capture* const other = position.active();
  if (other == nullptr) return own->invalidate(hipErrorStreamCaptureIsolation);
  if (stream.is_null_stream()) return other->invalidate(hipErrorStreamCaptureImplicit);
  if (own != nullptr && own != other) return own->invalidate(other->invalidate(hipErrorStreamCaptureMerge));
  if (own == nullptr) stream.captured() = position;
  for (const auto& [source, count] : position.after) {
    std::size_t& known = stream.captured().after[source];
    known = std::max(known, count);
  }
  return hipSuccess;
}

void abandon_capture(stream_queue& stream) {
  capture* const found = stream.captured().active();
  if (found == nullptr || found->origin != &stream) return;
  found->ended = true;
  if (!found->failed_to_end) remove_graph(found->graph);
}

hipError_t check_usable(const stream_queue& stream) {
  if (capture* const own = stream.captured().active())
    return own->valid && !own->failed_to_end ? hipSuccess : own->invalidate(hipErrorStreamCaptureInvalidated);
  return invalidate_where(hipErrorStreamCaptureImplicit,
                          [&](const stream_queue& other, const capture&) { return waits_implicitly(stream, other); });
}

hipError_t check_unsafe_call() {
  if (thread_mode == hipStreamCaptureModeRelaxed) return hipSuccess;
  return invalidate_where(hipErrorStreamCaptureUnsupported, [](const stream_queue&, const capture& found) {
    if (found.thread == std::this_thread::get_id()) return found.mode != hipStreamCaptureModeRelaxed;
    return found.mode == hipStreamCaptureModeGlobal && thread_mode == hipStreamCaptureModeGlobal;
  });
}

hipError_t check_stream_sync(const stream_queue& stream) {
  capture* const own = stream.captured().active();
  return own != nullptr ? own->invalidate() : check_unsafe_call();
}

hipError_t check_device_sync(int device) {
  return invalidate_where(hipErrorStreamCaptureUnsupported,
                          [&](const stream_queue& stream, const capture&) { return stream.device() == device; });
}

hipError_t check_blocking_transfer() {
  return invalidate_where(hipErrorStreamCaptureImplicit, [](const stream_queue&, const capture&) { return true; });
}

hipError_t capture_unsafe_call(call_kind kind, const std::function<hipError_t()>& body) {
  return runtime_call(kind, [&] {
    const hipError_t error = check_unsafe_call();
    return error != hipSuccess ? error : body();
  });
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return stream_call(call_kind::any, stream, [&](stream_queue& origin) {
    if (!is_mode(mode)) return hipErrorInvalidValue;
    if (origin.is_null_stream()) return hipErrorStreamCaptureUnsupported;
    const capture* const earlier = origin.captured().active();
    if (earlier != nullptr && earlier->valid) return hipErrorIllegalState;
    abandon_capture(origin);
    origin.captured() = {std::make_shared<capture>(capture{add_graph({}), ++last_capture_id, mode, &origin}), {}};
    return hipSuccess;
  });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  return stream_call(call_kind::any, stream, [&](stream_queue& origin) {
    if (graph == nullptr) return hipErrorInvalidValue;
    *graph = nullptr;
    capture* const found = origin.captured().active();
    if (found == nullptr || found->failed_to_end) return hipErrorIllegalState;
    if (found->origin != &origin) return found->invalidate(hipErrorStreamCaptureUnmatched);
    if (found->mode != hipStreamCaptureModeRelaxed && found->thread != std::this_thread::get_id()) {
      return hipErrorStreamCaptureWrongThread;
    }
    const hipError_t status = status_at_end(*found, origin.captured());
    found->ended = status == hipSuccess;
    if (found->ended) return store_result(graph, found->graph);
    found->failed_to_end = true;
    remove_graph(found->graph);
    return status;
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                      hipGraph_t* graph, const hipGraphNode_t** dependencies,
                                      std::size_t* dependency_count) {
  return stream_call(call_kind::any, stream, [&](stream_queue& asked) {
    if (dependencies != nullptr || dependency_count != nullptr) return hipErrorNotSupported;
    for (const auto& other : all_streams()) {
      const capture* const found = other->captured().active();
      if (found != nullptr && !found->failed_to_end && waits_implicitly(asked, *other))
        return hipErrorStreamCaptureImplicit;
    }
    const capture* const found = asked.captured().active();
    if (found == nullptr) return store_result(status, hipStreamCaptureStatusNone);
    if (!found->valid) return store_result(status, hipStreamCaptureStatusInvalidated);
    if (id != nullptr) *id = found->id;
    if (graph != nullptr) *graph = found->failed_to_end ? nullptr : found->graph;
    return store_result(status, hipStreamCaptureStatusActive);
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  return runtime_call(call_kind::any, [&] {
    if (mode == nullptr || !is_mode(*mode)) return hipErrorInvalidValue;
    std::swap(*mode, thread_mode);
    return hipSuccess;
  });
}

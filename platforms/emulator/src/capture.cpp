// The runtime's calls that begin, describe and end a capture, and the rules for other calls meanwhile.
#include "capture.h"

#include <algorithm>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "gate.h"
#include "queue.h"

namespace ramjet::emulator::detail {
namespace {

thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;
unsigned long long last_capture_id = 0;

bool is_mode(hipStreamCaptureMode mode) {
  return mode >= hipStreamCaptureModeGlobal && mode <= hipStreamCaptureModeRelaxed;
}

/// Invalidates the capture of each stream that `conflicts`, and returns `error` if there was one.
template <class Conflicts>
hipError_t refuse_where(hipError_t error, Conflicts conflicts) {
  hipError_t result = hipSuccess;
  for (const auto& stream : all_streams()) {
    capture* const found = stream->captured().ongoing();
    if (found != nullptr && !found->failed_to_end && conflicts(*stream, *found)) result = found->refuse(error);
  }
  return result;
}

bool waits_implicitly(const queue& stream, const queue& other) {
  return stream.is_null_stream() && other.device() == stream.device() && other.flags() != hipStreamNonBlocking;
}

hipError_t verdict_on(const capture& ended, const capture_point& end) {
  if (!ended.valid) return hipErrorStreamCaptureInvalidated;
  return end.after == ended.node_counts ? hipSuccess : hipErrorStreamCaptureUnjoined;
}

}  // namespace

hipError_t wait_in_capture(queue& stream, const capture_point& point) {
  capture* const own = stream.captured().ongoing();
  capture* const other = point.ongoing();
  if (other == nullptr) return own->refuse(hipErrorStreamCaptureIsolation);
  if (stream.is_null_stream()) return other->refuse(hipErrorStreamCaptureImplicit);
  if (own != nullptr && own != other) return own->refuse(other->refuse(hipErrorStreamCaptureMerge));
  if (own == nullptr) stream.captured() = point;
  for (const auto& [source, count] : point.after) {
    std::size_t& known = stream.captured().after[source];
    known = std::max(known, count);
  }
  return hipSuccess;
}

void abandon_capture(queue& stream) {
  capture* const found = stream.captured().ongoing();
  if (found == nullptr || found->origin != &stream) return;
  found->ended = true;
  if (!found->failed_to_end) remove_graph(found->graph);
}

hipError_t check_usable(const queue& stream) {
  if (capture* const own = stream.captured().ongoing())
    return own->valid && !own->failed_to_end ? hipSuccess : own->refuse(hipErrorStreamCaptureInvalidated);
  return refuse_where(hipErrorStreamCaptureImplicit,
                      [&](const queue& other, const capture&) { return waits_implicitly(stream, other); });
}

hipError_t check_unsafe_call() {
  if (thread_mode == hipStreamCaptureModeRelaxed) return hipSuccess;
  return refuse_where(hipErrorStreamCaptureUnsupported, [](const queue&, const capture& found) {
    if (found.thread == std::this_thread::get_id()) return found.mode != hipStreamCaptureModeRelaxed;
    return found.mode == hipStreamCaptureModeGlobal && thread_mode == hipStreamCaptureModeGlobal;
  });
}

hipError_t check_wait(const queue& stream) {
  capture* const own = stream.captured().ongoing();
  return own != nullptr ? own->refuse() : check_unsafe_call();
}

hipError_t check_device_wait(int device) {
  return refuse_where(hipErrorStreamCaptureUnsupported,
                      [&](const queue& stream, const capture&) { return stream.device() == device; });
}

hipError_t check_blocking_transfer() {
  return refuse_where(hipErrorStreamCaptureImplicit, [](const queue&, const capture&) { return true; });
}

hipError_t outside_capture(call_kind kind, const std::function<hipError_t()>& body) {
  return gate(kind, [&] {
    const hipError_t error = check_unsafe_call();
    return error != hipSuccess ? error : body();
  });
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return about_stream(call_kind::any, stream, [&](queue& origin) {
    if (!is_mode(mode)) return hipErrorInvalidValue;
    if (origin.is_null_stream()) return hipErrorStreamCaptureUnsupported;
    const capture* const earlier = origin.captured().ongoing();
    if (earlier != nullptr && earlier->valid) return hipErrorIllegalState;
    abandon_capture(origin);
    origin.captured() = {std::make_shared<capture>(capture{add_graph({}), ++last_capture_id, mode, &origin}), {}};
    return hipSuccess;
  });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  return about_stream(call_kind::any, stream, [&](queue& origin) {
    if (graph == nullptr) return hipErrorInvalidValue;
    *graph = nullptr;
    capture* const found = origin.captured().ongoing();
    if (found == nullptr || found->failed_to_end) return hipErrorIllegalState;
    if (found->origin != &origin) return found->refuse(hipErrorStreamCaptureUnmatched);
    if (found->mode != hipStreamCaptureModeRelaxed && found->thread != std::this_thread::get_id()) {
      return hipErrorStreamCaptureWrongThread;
    }
    const hipError_t verdict = verdict_on(*found, origin.captured());
    found->ended = verdict == hipSuccess;
    if (found->ended) return answer(graph, found->graph);
    found->failed_to_end = true;
    remove_graph(found->graph);
    return verdict;
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                      hipGraph_t* graph, const hipGraphNode_t** dependencies,
                                      std::size_t* dependency_count) {
  return about_stream(call_kind::any, stream, [&](queue& asked) {
    if (dependencies != nullptr || dependency_count != nullptr) return hipErrorNotSupported;
    for (const auto& other : all_streams()) {
      const capture* const found = other->captured().ongoing();
      if (found != nullptr && !found->failed_to_end && waits_implicitly(asked, *other))
        return hipErrorStreamCaptureImplicit;
    }
    const capture* const found = asked.captured().ongoing();
    if (found == nullptr) return answer(status, hipStreamCaptureStatusNone);
    if (!found->valid) return answer(status, hipStreamCaptureStatusInvalidated);
    if (id != nullptr) *id = found->id;
    if (graph != nullptr) *graph = found->failed_to_end ? nullptr : found->graph;
    return answer(status, hipStreamCaptureStatusActive);
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  return gate(call_kind::any, [&] {
    if (mode == nullptr || !is_mode(*mode)) return hipErrorInvalidValue;
    std::swap(*mode, thread_mode);
    return hipSuccess;
  });
}

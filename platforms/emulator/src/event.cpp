// The runtime's calls on events.
#include "event.h"

#include <chrono>
#include <iterator>
#include <map>
#include <memory>

#include "../hip/hip_runtime_api.h"
#include "queue.h"
#include "report.h"
#include "runtime_call.h"

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

struct ihipEvent_t {
  int device = 0;
  bool timed = false;
  stream_position recorded;
  hipStream_t stream = nullptr;  // Where it was last recorded. HIP dereferences this in each query and wait.
  capture_position captured;     // Empty unless it was last recorded during a capture.
  std::shared_ptr<std::chrono::steady_clock::time_point> time;  // Null until the event is first recorded.
};

namespace {

auto& events() { return singleton<std::map<hipEvent_t, std::unique_ptr<ihipEvent_t>>>(); }

bool exists(hipEvent_t event) { return events().count(event) != 0; }

/// Returns the capture that the event's stream has entered since the event was recorded, or null. HIP then treats the
/// event as part of that capture.
capture* later_capture(hipEvent_t event) {
  const auto stream = find_stream(event->stream);
  if (!stream) {
    report_unsafe_on_hip("an event is used after its stream was destroyed, and HIP reads that stream's freed memory.");
  }
  return stream && !event->captured.source ? stream->captured().active() : nullptr;
}

/// Refuses to query or synchronise an event that belongs to a capture, since it marks no work that actually runs.
hipError_t check_observable(hipEvent_t event) {
  if (!exists(event)) return hipErrorInvalidHandle;
  if (capture* const found = event->captured.active()) return found->invalidate(hipErrorCapturedEvent);
  if (event->captured.source) return hipErrorInvalidValue;
  capture* const found = later_capture(event);
  return found != nullptr ? found->invalidate(hipErrorCapturedEvent) : check_unsafe_call();
}

}  // namespace

void ramjet::emulator::detail::destroy_events_of(int device) {
  for (auto entry = events().begin(); entry != events().end();) {
    entry = entry->second->device == device ? events().erase(entry) : std::next(entry);
  }
}

hipError_t hipEventCreate(hipEvent_t* event) { return hipEventCreateWithFlags(event, hipEventDefault); }

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    constexpr unsigned known_flags = hipEventBlockingSync | hipEventDisableTiming | hipEventReleaseToSystem;
    if (event == nullptr || (flags & ~known_flags) != 0) return hipErrorInvalidValue;
    auto created = std::make_unique<ihipEvent_t>();
    created->device = current_device();
    created->timed = (flags & hipEventDisableTiming) == 0;
    *event = created.get();
    events().emplace(*event, std::move(created));
    return hipSuccess;
  });
}

hipError_t hipEventDestroy(hipEvent_t event) {
  return runtime_call(call_kind::any, [&] { return events().erase(event) != 0 ? hipSuccess : hipErrorInvalidHandle; });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue& target) {
    if (!exists(event) || event->device != target.device()) return hipErrorInvalidHandle;
    event->stream = stream == hipStreamPerThread ? handle_of(target) : stream;
    event->captured = target.captured().active() != nullptr ? target.captured() : capture_position();
    if (event->captured.source) {
      event->time = nullptr;
      return hipSuccess;
    }
    event->time = std::make_shared<std::chrono::steady_clock::time_point>();
    target.push([time = event->time] { *time = std::chrono::steady_clock::now(); });
    event->recorded = target.sync_position();
    return hipSuccess;
  });
}

hipError_t hipEventQuery(hipEvent_t event) {
  return runtime_call(call_kind::any, [&] {
    const hipError_t error = check_observable(event);
    return error != hipSuccess ? error : stream_position(event->recorded).query();
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return runtime_call(call_kind::wait, [&] {
    const hipError_t error = check_observable(event);
    if (error == hipSuccess) stream_position(event->recorded).synchronize();
    return error;
  });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return runtime_call(call_kind::any, [&] {
    const auto has_time = [](hipEvent_t event) { return exists(event) && event->timed && event->time; };
    if (!has_time(start) || !has_time(stop)) return hipErrorInvalidHandle;
    if (!start->recorded.is_reached() || !stop->recorded.is_reached()) return hipErrorNotReady;
    return store_result(milliseconds, std::chrono::duration<float, std::milli>(*stop->time - *start->time).count());
  });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue& target) {
    if (!exists(event)) return hipErrorInvalidHandle;
    if (flags != 0) return hipErrorInvalidValue;
    if (event->captured.source && event->captured.active() == nullptr) return hipErrorInvalidValue;
    if (!event->captured.source && !event->time) return hipSuccess;
    if (event->captured.source || target.captured().active() != nullptr)
      return wait_in_capture(target, event->captured);
    if (event->stream == hipStreamLegacy) {
      report_unsafe_on_hip("a stream waits for an event that was recorded on hipStreamLegacy, which crashes HIP.");
    }
    if (later_capture(event) != nullptr) return hipErrorStreamCaptureIsolation;
    target.push([] {}, event->recorded);
    return hipSuccess;
  });
}

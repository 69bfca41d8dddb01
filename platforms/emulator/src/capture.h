// Stream capture, which records work into a graph instead of queueing it. The caller must hold the runtime's lock,
// except for `capture_unsafe_call`.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <thread>
#include <vector>

#include "../hip/driver_types.h"
#include "../ramjet/emulator.h"

/// A graph. Its clones and instances share the objects in `owned`.
struct ihipGraph {
  std::vector<std::function<void()>> nodes;  // In the order of recording, which respects every dependency.
  std::vector<std::shared_ptr<void>> owned;
  bool allocates = false;
};

namespace ramjet::emulator::detail {

class stream_queue;

struct capture {
  hipGraph_t graph;
  unsigned long long id;
  hipStreamCaptureMode mode;
  const stream_queue* origin;
  std::thread::id thread = std::this_thread::get_id();
  bool valid = true;
  bool ended = false;
  bool failed_to_end = false;  // As in HIP, its streams then stay captured until `origin` begins a new capture.
  std::map<const stream_queue*, std::size_t> node_counts = {};  // For each stream that has taken part.
  std::set<const void*> unfreed = {};                           // The memory that its nodes allocate and do not free.

  /// Invalidates the capture, and returns `error`.
  hipError_t invalidate(hipError_t error = hipErrorStreamCaptureUnsupported) {
    valid = false;
    return error;
  }
};

/// The position of a stream or an event in a capture. `after` says how many nodes of each stream it depends on.
struct capture_position {
  std::shared_ptr<capture> source;
  std::map<const stream_queue*, std::size_t> after;

  /// Returns the capture, or null if there is none or it has ended.
  capture* active() const { return source && !source->ended ? source.get() : nullptr; }
};

/// Makes the later work of a stream depend on `position`. A stream that is not being captured joins that capture.
hipError_t wait_in_capture(stream_queue& stream, const capture_position& position);

/// Refuses work for a stream whose capture is invalid, and for a null stream that would wait for a captured one.
hipError_t check_usable(const stream_queue& stream);

/// Refuses a call that HIP regards as unsafe during a capture, such as an allocation, unless the capture modes of the
/// calling thread and of every active capture allow it.
hipError_t check_unsafe_call();

/// These refuse to synchronise a stream that is being captured, or a device that has such a stream.
hipError_t check_stream_sync(const stream_queue& stream);
hipError_t check_device_sync(int device);

/// Refuses a blocking copy or fill while any stream is captured. HIP does that for every thread and mode.
hipError_t check_blocking_transfer();

/// Runs `body` as a runtime call that must also pass `check_unsafe_call`.
hipError_t capture_unsafe_call(call_kind kind, const std::function<hipError_t()>& body);

/// Ends the capture that began on a stream which is about to be destroyed.
void abandon_capture(stream_queue& stream);

hipGraph_t add_graph(ihipGraph contents);
void remove_graph(hipGraph_t graph);

}  // namespace ramjet::emulator::detail

// Stream capture, which records work in place of queueing it. Everything here but `outside_capture` needs the runtime's
// lock.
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

/// Copies share what they own.
struct ihipGraph {
  std::vector<std::function<void()>> nodes;  // In the order of recording, which respects every dependency.
  std::vector<std::shared_ptr<void>> owned;
  bool allocates = false;
};

namespace ramjet::emulator::detail {

class queue;

struct capture {
  hipGraph_t graph;
  unsigned long long id;
  hipStreamCaptureMode mode;
  const queue* origin;
  std::thread::id thread = std::this_thread::get_id();
  bool valid = true;
  bool ended = false;
  bool failed_to_end = false;  // Its streams then stay in it, as in HIP, until a new capture begins on the origin.
  std::map<const queue*, std::size_t> node_counts = {};  // Of each stream that has taken part.
  std::set<const void*> unfreed = {};                    // What its nodes allocate, and do not free.

  /// Invalidates the capture, and returns `error`.
  hipError_t refuse(hipError_t error = hipErrorStreamCaptureUnsupported) {
    valid = false;
    return error;
  }
};

/// Where a stream or an event stands in a capture: after so many nodes of each stream.
struct capture_point {
  std::shared_ptr<capture> source;
  std::map<const queue*, std::size_t> after;

  /// The capture, or null if there is none or it has ended.
  capture* ongoing() const { return source && !source->ended ? source.get() : nullptr; }
};

/// Makes the later work of a stream depend on `point`. A stream that is not being captured joins that capture.
hipError_t wait_in_capture(queue& stream, const capture_point& point);

/// Refuses work for a stream whose capture is invalid, and for a null stream that would wait for a captured one.
hipError_t check_usable(const queue& stream);

/// Refuses a call that no graph could repeat, if the modes of this thread and of a capture say so.
hipError_t check_unsafe_call();

/// Refuses a wait for this stream, or for all of this device.
hipError_t check_wait(const queue& stream);
hipError_t check_device_wait(int device);

/// Refuses a blocking copy or fill while any stream is captured. HIP does that for every thread and mode.
hipError_t check_blocking_transfer();

/// A runtime call that passes the gate and `check_unsafe_call`.
hipError_t outside_capture(call_kind kind, const std::function<hipError_t()>& body);

/// Ends the capture that began on a stream which is about to be destroyed.
void abandon_capture(queue& stream);

hipGraph_t add_graph(ihipGraph contents);
void remove_graph(hipGraph_t graph);

}  // namespace ramjet::emulator::detail

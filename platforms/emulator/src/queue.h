// The deferred work of streams. Everything here but `on_stream` and `about_stream` needs the runtime's lock.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "../hip/driver_types.h"
#include "../ramjet/emulator.h"
#include "capture.h"

namespace ramjet::emulator::detail {

class queue;

/// The point in a stream after its first `count` records. A default one has always been reached.
struct milestone {
  std::weak_ptr<queue> stream;
  std::uint64_t count = 0;

  bool reached() const;

  /// Whether `earlier` is sure to be reached before this point is.
  bool follows(const milestone& earlier) const;

  /// Runs the work before this point and whatever that work depends on, and nothing else.
  void reach() const;

  /// A query. The first one that finds work pending says so; the next runs the work, so that a polling loop ends.
  hipError_t poll() const;
};

/// One stream.
class queue : public std::enable_shared_from_this<queue> {
 public:
  queue(int device, unsigned flags) : device_(device), flags_(flags) {}

  int device() const { return device_; }
  unsigned flags() const { return flags_; }
  bool is_null_stream() const;
  capture_point& captured() { return captured_; }
  const capture_point& captured() const { return captured_; }

  /// Adds work that runs after `prerequisite` and after all that HIP orders before it. A capture records it instead.
  void push(std::function<void()> work, const milestone& prerequisite = {});

  /// The point after all that has been queued here.
  milestone tail() { return {weak_from_this(), finished_ + pending_.size()}; }

  /// What a wait for this stream waits for. For a null stream that includes the blocking streams.
  milestone end();

 private:
  friend milestone;

  struct record {
    std::function<void()> work;
    std::vector<milestone> prerequisites;
  };

  std::vector<milestone> implicit_prerequisites();

  /// Runs the oldest record, or one of its prerequisites.
  void advance();

  int device_;
  unsigned flags_;
  std::deque<record> pending_;
  std::uint64_t finished_ = 0;
  std::uint64_t polled_ = 0;
  capture_point captured_;
};

const std::vector<std::shared_ptr<queue>>& all_streams();
hipStream_t handle_of(queue& stream);

/// The stream that has this handle now, or null.
std::shared_ptr<queue> find_stream(hipStream_t handle);
hipStream_t create_stream(unsigned flags);
hipError_t destroy_stream(hipStream_t handle);
void destroy_streams_of(int device);

/// A runtime call on a stream. It passes the gate, and refuses a handle that names no stream.
hipError_t about_stream(call_kind kind, hipStream_t handle, const std::function<hipError_t(queue&)>& body);

/// The same for a call that adds work or waits, which a capture may rule out.
hipError_t on_stream(call_kind kind, hipStream_t handle, const std::function<hipError_t(queue&)>& body);

void drain_device(int device);
void drain_all_devices();

}  // namespace ramjet::emulator::detail

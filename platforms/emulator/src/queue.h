// The queued work of streams. The caller must hold the runtime's lock, except for `stream_work_call` and `stream_call`.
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

class stream_queue;

/// The position in a stream after its first `count` commands. A default-constructed one counts as reached.
struct stream_position {
  std::weak_ptr<stream_queue> stream;
  std::uint64_t count = 0;

  bool is_reached() const;

  /// Whether dependencies guarantee that `earlier` is reached before this position is.
  bool is_ordered_after(const stream_position& earlier) const;

  /// Runs the commands before this position and those that they depend on, and no others.
  void synchronize() const;

  /// The first query that finds pending work returns `hipErrorNotReady`. The next one runs the work, so that a polling
  /// loop ends.
  hipError_t query() const;
};

/// The commands of one stream that have not run yet.
class stream_queue : public std::enable_shared_from_this<stream_queue> {
 public:
  stream_queue(int device, unsigned flags) : device_(device), flags_(flags) {}

  int device() const { return device_; }
  unsigned flags() const { return flags_; }
  bool is_null_stream() const;
  capture_position& captured() { return captured_; }
  const capture_position& captured() const { return captured_; }

  /// Adds a command that runs after `prerequisite`, and after all work that HIP orders before it. During a capture, the
  /// command becomes a node of the graph instead.
  void push(std::function<void()> work, const stream_position& prerequisite = {});

  /// Returns the position after the last queued command.
  stream_position tail() { return {weak_from_this(), finished_ + pending_.size()}; }

  /// Returns the position that synchronising this stream must reach. For a null stream, it also follows the work of the
  /// blocking streams.
  stream_position sync_position();

 private:
  friend stream_position;

  struct command {
    std::function<void()> work;
    std::vector<stream_position> prerequisites;
  };

  std::vector<stream_position> implicit_prerequisites();

  /// Runs the oldest command, or one of its prerequisites.
  void run_one_step();

  int device_;
  unsigned flags_;
  std::deque<command> pending_;
  std::uint64_t finished_ = 0;
  std::uint64_t queried_ = 0;
  capture_position captured_;
};

const std::vector<std::shared_ptr<stream_queue>>& all_streams();
hipStream_t handle_of(stream_queue& stream);

/// Returns the live stream with this handle, or null.
std::shared_ptr<stream_queue> find_stream(hipStream_t handle);
hipStream_t create_stream(unsigned flags);
hipError_t destroy_stream(hipStream_t handle);
void destroy_streams_of(int device);

/// Runs `body` as a runtime call on a stream. An unknown handle gives `hipErrorInvalidHandle`.
hipError_t stream_call(call_kind kind, hipStream_t handle, const std::function<hipError_t(stream_queue&)>& body);

/// Does the same for a call that adds work or synchronises, which also fails if a capture forbids that.
hipError_t stream_work_call(call_kind kind, hipStream_t handle, const std::function<hipError_t(stream_queue&)>& body);

void synchronize_device(int device);
void synchronize_all_devices();

}  // namespace ramjet::emulator::detail

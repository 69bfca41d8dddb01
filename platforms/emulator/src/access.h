// Controls when device memory is accessible, and explains a bad address. Device memory is called open while it is
// accessible. The caller must hold the runtime's lock, except for `arena_holding`.
#pragma once

#include <bitset>
#include <string>

#include "arena.h"
#include "hardware.h"

namespace ramjet::emulator::detail {

using device_set = std::bitset<max_devices>;

arena& device_arena(int device);
arena& host_arena();

/// Returns the arena that contains `address`, or null for memory that the runtime did not allocate.
const arena* arena_holding(const void* address);

/// Returns the devices whose memory `device` may access as a peer.
device_set& peers_of(int device);

/// Opens the memory of some devices for as long as a kernel runs.
class device_access {
 public:
  explicit device_access(device_set devices);
  device_access(const device_access&) = delete;
  device_access& operator=(const device_access&) = delete;
  ~device_access();

  /// Gives the calling thread access to exactly the memory that is open. A thread that runs blocks calls this first.
  static void grant_to_this_thread();

 private:
  device_set devices_;
};

/// Opens one range of device memory for as long as a copy runs. It does nothing for any other memory.
class range_access {
 public:
  range_access(const void* begin, std::size_t bytes);
  range_access(const range_access&) = delete;
  range_access& operator=(const range_access&) = delete;
  ~range_access();

 private:
  const arena* owner_;
  const void* begin_;
  std::size_t bytes_;
};

struct diagnosis {
  std::string problem;
  std::string detail;
};

/// Explains why an access to `address` was wrong.
diagnosis diagnose(const void* address);

/// Returns the report of an overwritten canary whose writer is not known. `when` follows the words "write out of
/// bounds".
std::string overwritten_canary_text(const std::string& when, const void* address);

/// Tells the user how to find the line that overwrote a canary.
inline constexpr const char* canary_advice =
    "\n  To stop at the write, use AddressSanitizer or, past the end, RAMJET_EMULATOR_TIGHT_BOUNDS=1.";

}  // namespace ramjet::emulator::detail

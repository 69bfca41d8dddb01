// Who may touch which memory, and what was wrong with an address. Everything but `arena_holding` needs the runtime's
// lock.
#pragma once

#include <bitset>
#include <string>

#include "arena.h"
#include "hardware.h"

namespace ramjet::emulator::detail {

using device_set = std::bitset<max_devices>;

arena& device_arena(int device);
arena& host_arena();

/// Null for the program's own memory.
const arena* arena_holding(const void* address);

/// The peers to which a device has enabled access.
device_set& peers_of(int device);

/// Opens the memory of some devices for as long as a kernel runs.
class device_access {
 public:
  explicit device_access(device_set devices);
  device_access(const device_access&) = delete;
  device_access& operator=(const device_access&) = delete;
  ~device_access();

  /// Extends the access to the calling thread, and withdraws any that it had before.
  static void join();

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

/// Why an access to `address` was wrong.
diagnosis diagnose(const void* address);

/// The report of a broken canary whose writer is not known. `when` completes "a write out of bounds".
std::string stray_write_text(const std::string& when, const void* address);

/// How to find the line that broke a canary.
inline constexpr const char* canary_advice =
    "\n  To stop at the write, use AddressSanitizer or, past the end, RAMJET_EMULATOR_TIGHT_BOUNDS=1.";

}  // namespace ramjet::emulator::detail

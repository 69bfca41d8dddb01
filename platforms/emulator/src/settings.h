// The settings that users can change, through the environment or by a call.
#pragma once

#include <cstdint>
#include <random>

#include "hardware.h"

namespace ramjet::emulator::detail {

struct settings {
  int device_count = 1;
  int blocks_in_flight = multiprocessor_count;
  std::uint64_t stall_limit = std::uint64_t{1} << 28;
  bool strict = true;
  bool tight_bounds = false;
  std::uint64_t seed = 0;
  std::mt19937_64 random{seed};
};

/// Reads the environment on first use, and ends the process if a value there is bad. The caller must hold the runtime's
/// lock.
settings& current_settings();

}  // namespace ramjet::emulator::detail

#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace ramjet::emulator::detail {

/// Ends the process on the caller's stack, so that a debugger shows the user's line.
[[noreturn]] inline void report_and_abort(const std::string& message) {
  std::fflush(stdout);
  std::fprintf(stderr, "ramjet emulator: %s\n", message.c_str());
  std::abort();
}

}  // namespace ramjet::emulator::detail

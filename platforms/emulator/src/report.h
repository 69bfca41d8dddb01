// Prints the emulator's reports of bugs in the program.
#pragma once

#include <string>

/// Prints every report. It has this plain name so that a debugger can break on it.
extern "C" void ramjet_emulator_report(const char* message);

namespace ramjet::emulator::detail {

inline void report(const std::string& message) { ramjet_emulator_report(message.c_str()); }

/// Reports a call that is correct in CUDA but may silently go wrong in HIP. The program continues, and gets the correct
/// result. Each message is printed once. The caller must hold the runtime's lock.
void report_unsafe_on_hip(const std::string& message);

/// Prints a report and aborts on the caller's stack, so that a debugger shows the user's line.
[[noreturn]] void report_and_abort(const std::string& message);

std::string address_text(const void* address);

template <class Point>
std::string point_text(const Point& point) {
  return "(" + std::to_string(point.x) + ", " + std::to_string(point.y) + ", " + std::to_string(point.z) + ")";
}

}  // namespace ramjet::emulator::detail

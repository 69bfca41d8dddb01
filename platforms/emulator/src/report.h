// How the emulator tells of a bug in the program.
#pragma once

#include <string>

/// Prints every report. It has this plain name so that a debugger can break on it.
extern "C" void ramjet_emulator_report(const char* message);

namespace ramjet::emulator::detail {

inline void report(const std::string& message) { ramjet_emulator_report(message.c_str()); }

/// Reports what a GPU under CUDA would do right and HIP may get wrong in silence. The program goes on, and gets the
/// right result. Each message is printed once. Needs the runtime's lock.
void warn_of_hip(const std::string& message);

/// Ends the process on the caller's stack, so that a debugger shows the user's line.
[[noreturn]] void report_and_abort(const std::string& message);

std::string address_text(const void* address);

template <class Point>
std::string point_text(const Point& point) {
  return "(" + std::to_string(point.x) + ", " + std::to_string(point.y) + ", " + std::to_string(point.z) + ")";
}

}  // namespace ramjet::emulator::detail

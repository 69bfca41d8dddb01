#include "../ramjet/emulator/device_pass.h"

#include "../ramjet/emulator.h"
#include "report.h"

namespace ramjet::emulator::detail {

bool is_gpu_thread() noexcept { return in_kernel(); }

void report_function_of_other_pass(const char* place) {
  report_and_abort(std::string(place) +
                   (in_kernel() ? ": a kernel calls a function that only the host pass defines."
                                : ": host code calls a function that only the device pass defines.") +
                   "\n  A GPU compiler would call another overload, or reject the call. Define the function in both"
                   " passes, and put the #if inside its body.");
}

}  // namespace ramjet::emulator::detail

#include "report.h"

#include <array>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "runtime_call.h"
#include "settings.h"

[[gnu::noinline]] void ramjet_emulator_report(const char* message) {
  std::fflush(stdout);
  std::fprintf(stderr, "ramjet emulator: %s\n", message);
}

namespace ramjet::emulator::detail {

void report_unsafe_on_hip(const std::string& message) {
  if (current_settings().strict && singleton<std::set<std::string>>().insert(message).second) {
    report("unsafe on HIP: " + message);
  }
}

void report_and_abort(const std::string& message) {
  report(message);
  std::abort();
}

void report_misuse(const char* message) { report_and_abort(message); }

std::string address_text(const void* address) {
  std::array<char, 20> text{};
  std::snprintf(text.data(), text.size(), "0x%" PRIxPTR, reinterpret_cast<std::uintptr_t>(address));
  return text.data();
}

}  // namespace ramjet::emulator::detail

// A queued kernel launch.
#pragma once

#include <cstring>
#include <string>

#include "../ramjet/emulator/launch.h"
#include "access.h"

namespace ramjet::emulator::detail {

struct kernel_launch {
  launch_config config;
  closure_type type;
  void* closure;
  const void* kernel;  // An address in the program's code that differs from kernel to kernel.

  /// Runs the kernel as the running lane.
  void run_thread() const { type.run(closure); }

  /// Calls `visit(offset, word)` for each pointer-sized word of the arguments. Many of the words are not pointers.
  template <class Visit>
  void for_each_word(Visit visit) const {
    for (std::size_t offset = 0; offset + sizeof(char*) <= type.argument_bytes; offset += sizeof(char*)) {
      const char* word = nullptr;
      std::memcpy(&word, static_cast<const char*>(closure) + offset, sizeof(word));
      visit(offset, word);
    }
  }

  std::string name() const { return std::string("kernel ") + config.kernel_name; }

  /// Returns the last line of a report, which names the place of the launch and the seed.
  std::string origin() const;

  /// Returns a report about this launch. `place` names the block and the thread, if they are known.
  std::string report_text(const diagnosis& found, const std::string& place = "") const {
    return found.problem + " in " + name() + place + ": " + found.detail + origin();
  }
};

}  // namespace ramjet::emulator::detail

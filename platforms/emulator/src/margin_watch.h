// Finds the kernel, and if possible the thread, that writes into the margin of an allocation.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "arena.h"
#include "kernel.h"

namespace ramjet::emulator::detail {

/// Watches the canaries of the allocations that a kernel's arguments point to.
class margin_watch {
 public:
  /// Reports a canary that was overwritten before the launch. The kernel's memory must be accessible.
  explicit margin_watch(const kernel_launch& launch);
  margin_watch(const margin_watch&) = delete;
  margin_watch& operator=(const margin_watch&) = delete;

  /// Returns the address of a word directly before or after an allocation that no longer holds the canary, or null.
  /// The scheduler calls this at every switch between lanes.
  const char* overwritten_word() const {
    // The entry after the last watched word never matches, so the loop needs no second test for its end.
#pragma GCC unroll 16
    for (const adjacent_word& word : words_) {
      if (!word.is_intact()) return &word != words_end_ ? word.address : nullptr;
    }
    return nullptr;
  }

  /// Reports a change anywhere in the margins.
  void check_whole_margins() const;

 private:
  static constexpr std::size_t max_words = 16;

  struct adjacent_word {
    const char* address = "\1\1\1";  // By default, it differs from the canary.
    std::uint32_t canary = 0;

    bool is_intact() const { return std::memcmp(address, &canary, sizeof(canary)) == 0; }
  };

  void watch(const allocation& target);

  const kernel_launch& launch_;
  std::vector<const allocation*> watched_;
  std::array<adjacent_word, max_words> words_{};
  adjacent_word* words_end_ = words_.data();
};

}  // namespace ramjet::emulator::detail

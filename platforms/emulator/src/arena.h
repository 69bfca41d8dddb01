#pragma once

#include <cstddef>
#include <map>

namespace ramjet::emulator::detail {

/// The memory of one device, or the host's pinned and managed memory: one mapping, handed out first fit.
/// A gap follows each allocation. AddressSanitizer reports an access to a gap or to freed memory.
class arena {
 public:
  /// Returns poisoned memory aligned to 256 bytes, or null if there is no room.
  char* allocate(std::size_t bytes);
  void release(char* address, std::size_t bytes);
  std::size_t free_bytes() const;
  bool contains(const void* address) const;

 private:
  char* base_ = nullptr;
  std::size_t used_bytes_ = 0;
  std::map<char*, std::size_t> free_ranges_;
};

}  // namespace ramjet::emulator::detail

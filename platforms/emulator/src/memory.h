// The table of memory regions that the runtime knows. The caller must hold the runtime's lock.
#pragma once

#include <cstddef>
#include <memory>

#include "../hip/driver_types.h"

namespace ramjet::emulator::detail {

class arena;

struct region {
  char* begin;
  std::size_t bytes;
  hipMemoryType type;
  int device;
  unsigned flags;
  arena* source;                                // Null for the program's own memory: a registered range or a symbol.
  unsigned long long id = 0;                    // Unique for the lifetime of the process.
  std::shared_ptr<void> pool_charge = nullptr;  // Counts the bytes in their pool while it lives.

  /// Whether `count` bytes from `address`, which lies in this region, end within it.
  bool holds(const void* address, std::size_t count) const {
    return count <= static_cast<std::size_t>(begin + bytes - static_cast<const char*>(address));
  }
};

/// Returns the region that contains `address`, or null for pageable memory.
const region* find_region(const void* address);

/// Whether `address` lies in an arena but in no live allocation, as freed memory does.
bool is_dangling(const void* address);

void free_memory_of(int device);

}  // namespace ramjet::emulator::detail

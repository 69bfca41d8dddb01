// The pools of stream-ordered allocation. A pool only counts its allocations: it keeps no freed memory. The caller must
// hold the runtime's lock.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "../hip/memory_pools.h"
#include "access.h"
#include "hardware.h"

struct ihipMemPoolHandle_t : std::enable_shared_from_this<ihipMemPoolHandle_t> {
  int device = 0;
  std::size_t max_bytes = 0;  // With 0 there is no limit.
  std::array<int, 3> reuse_policies{1, 1, 1};
  std::uint64_t release_threshold = 0;
  std::uint64_t used_bytes = 0;
  std::uint64_t most_used_bytes = 0;
  std::uint64_t most_reserved_bytes = 0;
  std::array<hipMemAccessFlags, ramjet::emulator::detail::max_devices> access{};

  bool has_room_for(std::size_t bytes) const { return max_bytes == 0 || bytes <= max_bytes - used_bytes; }

  /// Counts an allocation for as long as the result lives.
  std::shared_ptr<void> charge(std::size_t bytes);
};

namespace ramjet::emulator::detail {

bool is_pool(hipMemPool_t pool);

/// Returns the pool that `hipMallocAsync` uses on this device.
hipMemPool_t current_pool(int device);

/// Returns the devices that have a pool which `device` may access.
device_set pool_peers_of(int device);

void destroy_pools_of(int device);

}  // namespace ramjet::emulator::detail

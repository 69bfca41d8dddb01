// The runtime's calls that select, describe and reset devices.
#include <strings.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string_view>

#include "../hip/hip_runtime_api.h"
#include "access.h"
#include "event.h"
#include "hardware.h"
#include "memory.h"
#include "pool.h"
#include "queue.h"
#include "runtime_call.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

constexpr int max_threads = max_threads_per_block;

// The architecture is one for which rocPRIM is tuned at this wave size. The clock rates, bus width and cache size are
// nominal.
hipDeviceProp_t describe(int device, int wave_size) {
  const bool wide = wave_size == 64;
  hipDeviceProp_t result{};
  std::string_view("Ramjet emulator").copy(result.name, sizeof(result.name));
  std::string_view(wide ? "gfx90a" : "gfx1030").copy(result.gcnArchName, sizeof(result.gcnArchName));
  result.gcnArch = wide ? 910 : 1030;
  result.major = wide ? 9 : 10;
  result.minor = wide ? 0 : 3;
  result.warpSize = wave_size;
  result.totalGlobalMem = result.totalConstMem = device_memory_bytes;
  result.sharedMemPerBlock = result.maxSharedMemoryPerMultiProcessor = max_shared_bytes;
  result.sharedMemPerMultiprocessor = result.sharedMemPerBlockOptin = max_shared_bytes;
  result.memPitch = device_memory_bytes;
  result.textureAlignment = pitch_alignment;
  result.regsPerBlock = result.regsPerMultiprocessor = 65536;
  result.maxBlocksPerMultiProcessor = result.unifiedAddressing = 1;
  result.maxThreadsPerBlock = result.maxThreadsPerMultiProcessor = max_threads;
  std::fill_n(result.maxThreadsDim, 3, max_threads);
  std::fill_n(result.maxGridSize, 3, INT32_MAX);
  result.multiProcessorCount = multiprocessor_count;
  result.clockRate = result.memoryClockRate = 1'000'000;  // In kHz, which matches clock64().
  result.memoryBusWidth = 64;
  result.l2CacheSize = 1 << 20;
  result.pciBusID = device;
  result.canMapHostMemory = result.managedMemory = result.concurrentManagedAccess = result.memoryPoolsSupported = 1;
  return result;
}

std::optional<int> attribute_of(const hipDeviceProp_t& device, hipDeviceAttribute_t attribute) {
  // clang-format off
  switch (attribute) {
    case hipDeviceAttributeCanMapHostMemory: return device.canMapHostMemory;
    case hipDeviceAttributeClockRate: return device.clockRate;
    case hipDeviceAttributeComputeCapabilityMajor: return device.major;
    case hipDeviceAttributeComputeCapabilityMinor: return device.minor;
    case hipDeviceAttributeConcurrentKernels: return device.concurrentKernels;
    case hipDeviceAttributeConcurrentManagedAccess: return device.concurrentManagedAccess;
    case hipDeviceAttributeCooperativeLaunch: return device.cooperativeLaunch;
    case hipDeviceAttributeIntegrated: return device.integrated;
    case hipDeviceAttributeL2CacheSize: return device.l2CacheSize;
    case hipDeviceAttributeManagedMemory: return device.managedMemory;
    case hipDeviceAttributeMaxBlockDimX: return device.maxThreadsDim[0];
    case hipDeviceAttributeMaxBlockDimY: return device.maxThreadsDim[1];
    case hipDeviceAttributeMaxBlockDimZ: return device.maxThreadsDim[2];
    case hipDeviceAttributeMaxGridDimX: return device.maxGridSize[0];
    case hipDeviceAttributeMaxGridDimY: return device.maxGridSize[1];
    case hipDeviceAttributeMaxGridDimZ: return device.maxGridSize[2];
    case hipDeviceAttributeMaxRegistersPerBlock: return device.regsPerBlock;
    case hipDeviceAttributeMaxSharedMemoryPerBlock:
    case hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: return static_cast<int>(device.sharedMemPerBlock);
    case hipDeviceAttributeMaxThreadsPerBlock: return device.maxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor: return device.maxThreadsPerMultiProcessor;
    case hipDeviceAttributeMemoryBusWidth: return device.memoryBusWidth;
    case hipDeviceAttributeMemoryClockRate: return device.memoryClockRate;
    case hipDeviceAttributeMemoryPoolsSupported: return device.memoryPoolsSupported;
    case hipDeviceAttributeMultiprocessorCount: return device.multiProcessorCount;
    case hipDeviceAttributePageableMemoryAccess: return device.pageableMemoryAccess;
    case hipDeviceAttributeWarpSize: return device.warpSize;
  }
  // clang-format on
  return std::nullopt;
}

hipError_t set_peer_access(int peer, bool enabled, hipError_t if_unchanged) {
  if (!is_device(peer) || peer == current_device()) return hipErrorInvalidDevice;
  auto access = peers_of(current_device())[static_cast<std::size_t>(peer)];
  if (access == enabled) return if_unchanged;
  access = enabled;
  return hipSuccess;
}

/// The limits are only stored. A kernel has the emulator's own stack, and its `malloc` is the host's.
struct device_limits {
  std::size_t stack_bytes = 1024;
  std::size_t heap_bytes = std::size_t{8} << 20;

  std::size_t* find(hipLimit_t limit) {
    if (limit == hipLimitStackSize) return &stack_bytes;
    return limit == hipLimitMallocHeapSize ? &heap_bytes : nullptr;
  }
};

device_limits& limits_of(int device) {
  return singleton<std::array<device_limits, max_devices>>()[static_cast<std::size_t>(device)];
}

std::array<char, 16> pci_bus_id(int device) {
  std::array<char, 16> id{};
  std::snprintf(id.data(), id.size(), "0000:%02x:00.0", static_cast<unsigned char>(device));
  return id;
}

hipError_t valid_if(bool condition) { return condition ? hipSuccess : hipErrorInvalidValue; }

}  // namespace

hipError_t get_properties(hipDeviceProp_t* properties, int device, int wave_size) {
  return runtime_call(call_kind::any, [&] {
    return is_device(device) ? store_result(properties, describe(device, wave_size)) : hipErrorInvalidDevice;
  });
}

hipError_t get_attribute(int* value, hipDeviceAttribute_t attribute, int device, int wave_size) {
  return runtime_call(call_kind::any, [&] {
    if (!is_device(device)) return hipErrorInvalidDevice;
    const auto found = attribute_of(describe(device, wave_size), attribute);
    return found ? store_result(value, *found) : hipErrorInvalidValue;
  });
}

// By default, one block is resident for each multiprocessor. All blocks of a grid that is sized by occupancy are
// therefore resident at once.
hipError_t get_blocks_per_multiprocessor(int* blocks, int block_size, std::size_t shared_bytes) {
  return runtime_call(call_kind::any, [&] {
    if (block_size <= 0) return hipErrorInvalidValue;
    return store_result(blocks, block_size <= max_threads && shared_bytes <= max_shared_bytes ? 1 : 0);
  });
}

hipError_t get_best_block_size(int* grid_size, int* block_size, int block_size_limit) {
  return runtime_call(call_kind::any, [&] {
    if (grid_size == nullptr || block_size == nullptr) return hipErrorInvalidValue;
    *grid_size = multiprocessor_count;
    *block_size = block_size_limit > 0 ? std::min(block_size_limit, max_threads) : max_threads;
    return hipSuccess;
  });
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipInit(unsigned flags) {
  return runtime_call(call_kind::any, [&] { return flags == 0 ? hipSuccess : hipErrorInvalidValue; });
}

hipError_t hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

hipError_t hipRuntimeGetVersion(int* version) {
  return runtime_call(call_kind::any, [&] { return store_result(version, HIP_VERSION); });
}

hipError_t hipGetDeviceCount(int* count) {
  if (count != nullptr) *count = 0;
  return runtime_call(call_kind::any, [&] { return store_result(count, current_settings().device_count); });
}

hipError_t hipGetDevice(int* device) {
  return runtime_call(call_kind::any, [&] { return store_result(device, current_device()); });
}

hipError_t hipSetDevice(int device) {
  return runtime_call(call_kind::any, [&] { return select_device(device); });
}

hipError_t hipDeviceSynchronize() {
  return runtime_call(call_kind::wait, [] {
    const hipError_t error = check_device_sync(current_device());
    if (error == hipSuccess) synchronize_device(current_device());
    return error;
  });
}

hipError_t hipDeviceReset() {
  return runtime_call(call_kind::any, [] {
    destroy_streams_of(current_device());
    destroy_events_of(current_device());
    free_memory_of(current_device());
    destroy_pools_of(current_device());
    peers_of(current_device()).reset();
    limits_of(current_device()) = {};
    return hipSuccess;
  });
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  const unsigned schedule = flags & ~unsigned{hipDeviceMapHost};
  return runtime_call(call_kind::any, [&] {
    return valid_if(schedule <= hipDeviceScheduleYield || schedule == hipDeviceScheduleBlockingSync);
  });
}

hipError_t hipDeviceGetLimit(std::size_t* value, hipLimit_t limit) {
  return runtime_call(call_kind::any, [&] {
    const std::size_t* stored = limits_of(current_device()).find(limit);
    return stored != nullptr ? store_result(value, *stored) : hipErrorUnsupportedLimit;
  });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, std::size_t value) {
  return runtime_call(call_kind::any, [&] {
    std::size_t* stored = limits_of(current_device()).find(limit);
    if (stored == nullptr) return hipErrorUnsupportedLimit;
    const std::size_t most = limit == hipLimitStackSize ? max_stack_limit : device_memory_bytes;
    return value <= most ? store_result(stored, value) : hipErrorInvalidValue;
  });
}

hipError_t hipDeviceGetPCIBusId(char* id, int bytes, int device) {
  return runtime_call(call_kind::any, [&] {
    if (!is_device(device)) return hipErrorInvalidDevice;
    if (id == nullptr || bytes <= 0) return hipErrorInvalidValue;
    return valid_if(std::snprintf(id, static_cast<std::size_t>(bytes), "%s", pci_bus_id(device).data()) < bytes);
  });
}

hipError_t hipDeviceGetByPCIBusId(int* device, const char* id) {
  return runtime_call(call_kind::any, [&] {
    for (int candidate = 0; id != nullptr && is_device(candidate); ++candidate) {
      if (strcasecmp(id, pci_bus_id(candidate).data()) == 0) return store_result(device, candidate);
    }
    return hipErrorInvalidValue;
  });
}

// HIP has deprecated these two, and fails them.
hipError_t hipProfilerStart() {
  return runtime_call(call_kind::any, [] { return hipErrorNotSupported; });
}

hipError_t hipProfilerStop() { return hipProfilerStart(); }

hipError_t hipDeviceCanAccessPeer(int* can_access, int device, int peer) {
  return runtime_call(call_kind::any, [&] {
    return is_device(device) && is_device(peer) ? store_result(can_access, device != peer ? 1 : 0)
                                                : hipErrorInvalidDevice;
  });
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    return flags == 0 ? set_peer_access(peer, true, hipErrorPeerAccessAlreadyEnabled) : hipErrorInvalidValue;
  });
}

hipError_t hipDeviceDisablePeerAccess(int peer) {
  return runtime_call(call_kind::any, [&] { return set_peer_access(peer, false, hipErrorPeerAccessNotEnabled); });
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference) {
  return runtime_call(call_kind::any, [&] {
    return valid_if(preference >= hipFuncCachePreferNone && preference <= hipFuncCachePreferEqual);
  });
}

hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t preference) {
  if (kernel != nullptr) return hipDeviceSetCacheConfig(preference);
  return runtime_call(call_kind::any, [] { return hipErrorInvalidDeviceFunction; });
}

hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
  return runtime_call(call_kind::any, [&] {
    if (kernel == nullptr) return hipErrorInvalidDeviceFunction;
    if (attribute == hipFuncAttributePreferredSharedMemoryCarveout) return valid_if(value >= -1 && value <= 100);
    return valid_if(attribute == hipFuncAttributeMaxDynamicSharedMemorySize &&
                    static_cast<std::size_t>(value) <= max_shared_bytes);
  });
}

hipError_t hipCreateTextureObject(hipTextureObject_t* /*texture*/, const hipResourceDesc* /*resource*/,
                                  const hipTextureDesc* /*description*/, const void* /*view*/) {
  return runtime_call(call_kind::any, [] { return hipErrorNotSupported; });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t /*texture*/) {
  return runtime_call(call_kind::any, [] { return hipErrorNotSupported; });
}

// The runtime's calls that allocate, register, describe and free memory.
#include "memory.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "../hip/hip_runtime_api.h"
#include "access.h"
#include "faults.h"
#include "hardware.h"
#include "pool.h"
#include "queue.h"
#include "runtime_call.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

struct address_space {
  std::map<const void*, region> regions;
  unsigned long long last_id = 0;
};

address_space& space() { return singleton<address_space>(); }

void add_region(region added) {
  added.id = ++space().last_id;
  space().regions.emplace(added.begin, added);
}

hipError_t allocate(void** pointer, std::size_t bytes, hipMemoryType type, int device, unsigned flags) {
  if (pointer == nullptr) return hipErrorInvalidValue;
  if (bytes == 0) return hipSuccess;
  arena& source = type == hipMemoryTypeDevice ? device_arena(device) : host_arena();
  install_fault_handlers();
  char* address = source.allocate(bytes, type == hipMemoryTypeDevice && current_settings().strict);
  if (address == nullptr) return hipErrorOutOfMemory;
  add_region({address, bytes, type, device, flags, &source});
  *pointer = address;
  return hipSuccess;
}

const region* region_starting_at(const void* address) {
  const region* found = find_region(address);
  return found != nullptr && found->begin == address ? found : nullptr;
}

const region* allocation_at(const void* address) {
  const region* found = region_starting_at(address);
  return found != nullptr && found->source != nullptr ? found : nullptr;
}

void release(const region& freed) {
  if (freed.source != nullptr) freed.source->release(freed.begin);
}

/// Waits for all work that could use the region, then removes it.
hipError_t wait_and_remove(const region& found) {
  const region removed = found;  // Waiting may free the original.
  if (removed.type == hipMemoryTypeDevice) {
    synchronize_device(removed.device);
  } else {
    synchronize_all_devices();
  }
  if (space().regions.erase(removed.begin) == 0) return hipErrorInvalidValue;
  release(removed);
  return hipSuccess;
}

/// Returns an owner that frees the region when its graph is destroyed, unless `hipDeviceReset` has already done so.
/// Memory that a graph allocates and frees thus has the same address in every launch.
std::shared_ptr<void> owner_that_frees(const region& owned) {
  return {owned.begin, [owned](void* address) {
            const region* found = allocation_at(address);
            if (found == nullptr || found->id != owned.id) return;
            space().regions.erase(address);
            release(owned);
          }};
}

/// Every allocating call starts with this, so that its result is null after any failure.
void set_null(void** pointer) {
  if (pointer != nullptr) *pointer = nullptr;
}

hipError_t allocate_in_stream(void** pointer, std::size_t bytes, hipMemPool_t pool, stream_queue& target) {
  capture* const recording = target.captured().active();
  hipError_t error = recording != nullptr ? hipSuccess : check_unsafe_call();
  if (error == hipSuccess && !pool->has_room_for(bytes)) error = hipErrorOutOfMemory;
  if (error == hipSuccess) error = allocate(pointer, bytes, hipMemoryTypeDevice, pool->device, 0);
  if (error != hipSuccess || bytes == 0) return error;
  if (recording == nullptr) {
    space().regions.at(*pointer).pool_charge = pool->charge(bytes);
  } else {
    recording->graph->allocates = true;
    recording->unfreed.insert(*pointer);
    target.push([] {});
  }
  return hipSuccess;
}

/// Checks a hint about managed memory. That memory never migrates here, so a valid hint has no effect.
hipError_t check_hint(const void* pointer, std::size_t bytes, int device) {
  if (device != hipCpuDeviceId && !is_device(device)) return hipErrorInvalidDevice;
  const region* found = find_region(pointer);
  const bool managed = found != nullptr && found->type == hipMemoryTypeManaged && found->holds(pointer, bytes);
  return managed ? hipSuccess : hipErrorInvalidValue;
}

}  // namespace

const region* find_region(const void* address) {
  const auto next = space().regions.upper_bound(address);
  if (next == space().regions.begin()) return nullptr;
  const region& candidate = std::prev(next)->second;
  return std::less<const void*>()(address, candidate.begin + candidate.bytes) ? &candidate : nullptr;
}

bool is_dangling(const void* address) { return find_region(address) == nullptr && arena_holding(address) != nullptr; }

void free_memory_of(int device) {
  auto& regions = space().regions;
  for (auto entry = regions.begin(); entry != regions.end();) {
    const bool freed = entry->second.device == device;
    if (freed) release(entry->second);
    entry = freed ? regions.erase(entry) : std::next(entry);
  }
}

hipError_t get_symbol_address(void** pointer, symbol variable) {
  return runtime_call(call_kind::any, [&] {
    char* address = static_cast<char*>(variable.address);
    add_region({address, variable.bytes, hipMemoryTypeDevice, current_device(), 0, nullptr});
    return store_result(pointer, variable.address);
  });
}

hipError_t get_symbol_size(std::size_t* bytes, symbol variable) {
  return runtime_call(call_kind::any, [&] { return store_result(bytes, variable.bytes); });
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

std::size_t ramjet::emulator::live_allocations() {
  const auto lock = lock_runtime();
  const auto allocated = [](const auto& entry) { return entry.second.source != nullptr; };
  return static_cast<std::size_t>(std::count_if(space().regions.begin(), space().regions.end(), allocated));
}

hipError_t hipMalloc(void** pointer, std::size_t bytes) {
  set_null(pointer);
  return capture_unsafe_call(call_kind::allocation,
                             [&] { return allocate(pointer, bytes, hipMemoryTypeDevice, current_device(), 0); });
}

hipError_t hipMallocAsync(void** pointer, std::size_t bytes, hipStream_t stream) {
  set_null(pointer);
  return stream_work_call(call_kind::allocation, stream, [&](stream_queue& target) {
    return allocate_in_stream(pointer, bytes, current_pool(target.device()), target);
  });
}

hipError_t hipMallocFromPoolAsync(void** pointer, std::size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  set_null(pointer);
  return stream_work_call(call_kind::allocation, stream, [&](stream_queue& target) {
    return is_pool(pool) ? allocate_in_stream(pointer, bytes, pool, target) : hipErrorInvalidValue;
  });
}

hipError_t hipMallocManaged(void** pointer, std::size_t bytes, unsigned flags) {
  set_null(pointer);
  return capture_unsafe_call(call_kind::allocation, [&] {
    if (flags != hipMemAttachGlobal && flags != hipMemAttachHost) return hipErrorInvalidValue;
    return allocate(pointer, bytes, hipMemoryTypeManaged, current_device(), flags);
  });
}

hipError_t hipMallocPitch(void** pointer, std::size_t* pitch, std::size_t row_bytes, std::size_t rows) {
  set_null(pointer);
  return capture_unsafe_call(call_kind::allocation, [&] {
    if (pitch == nullptr) return hipErrorInvalidValue;
    if (row_bytes > device_memory_bytes / std::max<std::size_t>(rows, 1)) return hipErrorOutOfMemory;
    *pitch = (row_bytes + pitch_alignment - 1) / pitch_alignment * pitch_alignment;
    return allocate(pointer, *pitch * rows, hipMemoryTypeDevice, current_device(), 0);
  });
}

hipError_t hipHostMalloc(void** pointer, std::size_t bytes, unsigned flags) {
  set_null(pointer);
  return capture_unsafe_call(call_kind::allocation, [&] {
    if ((flags & hipHostMallocCoherent) != 0 && (flags & hipHostMallocNonCoherent) != 0) return hipErrorInvalidValue;
    return allocate(pointer, bytes, hipMemoryTypeHost, current_device(), flags);
  });
}

hipError_t hipFree(void* pointer) {
  return capture_unsafe_call(call_kind::any, [&] {
    if (pointer == nullptr) return hipSuccess;
    const region* found = allocation_at(pointer);
    return found != nullptr && found->type != hipMemoryTypeHost ? wait_and_remove(*found) : hipErrorInvalidValue;
  });
}

hipError_t hipFreeAsync(void* pointer, hipStream_t stream) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue& target) {
    if (pointer == nullptr) return hipSuccess;
    const region* found = allocation_at(pointer);
    if (found == nullptr || found->type != hipMemoryTypeDevice) return hipErrorInvalidValue;
    // As in HIP, the pool counts the bytes as unused at once, so that later work in the stream can have them.
    region freed = *found;
    freed.pool_charge = nullptr;
    if (capture* const recording = target.captured().active()) {
      if (recording->unfreed.erase(pointer) == 0) return hipErrorInvalidValue;
      recording->graph->owned.push_back(owner_that_frees(freed));
      target.push([] {});
      return hipSuccess;
    }
    if (const hipError_t error = check_unsafe_call(); error != hipSuccess) return error;
    space().regions.erase(pointer);
    target.push([freed] { release(freed); });
    return hipSuccess;
  });
}

hipError_t hipHostFree(void* pointer) {
  return capture_unsafe_call(call_kind::any, [&] {
    if (pointer == nullptr) return hipSuccess;
    const region* found = allocation_at(pointer);
    return found != nullptr && found->type == hipMemoryTypeHost ? wait_and_remove(*found) : hipErrorInvalidValue;
  });
}

hipError_t hipHostRegister(void* pointer, std::size_t bytes, unsigned flags) {
  return capture_unsafe_call(call_kind::any, [&] {
    if (pointer == nullptr || bytes == 0) return hipErrorInvalidValue;
    const region added{static_cast<char*>(pointer), bytes, hipMemoryTypeHost, current_device(), flags, nullptr};
    auto& regions = space().regions;
    if (find_region(pointer) != nullptr || regions.lower_bound(pointer) != regions.lower_bound(added.begin + bytes)) {
      return hipErrorHostMemoryAlreadyRegistered;
    }
    add_region(added);
    return hipSuccess;
  });
}

hipError_t hipHostUnregister(void* pointer) {
  return capture_unsafe_call(call_kind::any, [&] {
    const region* found = region_starting_at(pointer);
    const bool registered = found != nullptr && found->type == hipMemoryTypeHost && found->source == nullptr;
    return registered ? wait_and_remove(*found) : hipErrorHostMemoryNotRegistered;
  });
}

hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    const region* found = find_region(host_pointer);
    if (found == nullptr || found->type == hipMemoryTypeDevice || flags != 0) return hipErrorInvalidValue;
    return store_result(device_pointer, host_pointer);
  });
}

hipError_t hipMemGetInfo(std::size_t* free_bytes, std::size_t* total_bytes) {
  return capture_unsafe_call(call_kind::any, [&] {
    if (free_bytes != nullptr) *free_bytes = device_arena(current_device()).free_bytes();
    if (total_bytes != nullptr) *total_bytes = device_memory_bytes;
    return hipSuccess;
  });
}

hipError_t hipMemPrefetchAsync(const void* pointer, std::size_t bytes, int device, hipStream_t stream) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue&) { return check_hint(pointer, bytes, device); });
}

hipError_t hipMemAdvise(const void* pointer, std::size_t bytes, hipMemoryAdvise advice, int device) {
  return runtime_call(call_kind::any, [&] {
    if (advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain) {
      return check_hint(pointer, bytes, device);
    }
    if (advice < hipMemAdviseSetReadMostly || advice > hipMemAdviseUnsetAccessedBy) return hipErrorInvalidValue;
    const bool names_a_device = advice == hipMemAdviseSetPreferredLocation || advice >= hipMemAdviseSetAccessedBy;
    return check_hint(pointer, bytes, names_a_device ? device : hipCpuDeviceId);
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  return runtime_call(call_kind::any, [&] {
    hipPointerAttribute_t result{hipMemoryTypeUnregistered, hipCpuDeviceId, nullptr, nullptr, 0, 0};
    if (const region* found = find_region(pointer)) {
      result.type = found->type;
      result.device = found->device;
      result.devicePointer = const_cast<void*>(pointer);
      result.hostPointer = found->type == hipMemoryTypeDevice ? nullptr : result.devicePointer;
      result.isManaged = found->type == hipMemoryTypeManaged ? 1 : 0;
      result.allocationFlags = found->flags;
    }
    return store_result(attributes, result);
  });
}

hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  return runtime_call(call_kind::any, [&] {
    const region* found = find_region(pointer);
    if (found == nullptr) return hipErrorInvalidValue;
    const auto store = [&](auto result) { return store_result(static_cast<decltype(result)*>(value), result); };
    // clang-format off
    switch (attribute) {
      case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: return store(found->type);
      case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: return store(pointer);
      case HIP_POINTER_ATTRIBUTE_BUFFER_ID: return store(found->id);
      case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return store(found->type == hipMemoryTypeManaged);
      case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return store(found->device);
      case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: return store(static_cast<void*>(found->begin));
      case HIP_POINTER_ATTRIBUTE_RANGE_SIZE: return store(found->bytes);
    }
    // clang-format on
    return hipErrorInvalidValue;
  });
}

// The runtime's calls that copy and fill memory.
#include <cstring>

#include "../hip/hip_runtime_api.h"
#include "gate.h"
#include "memory.h"
#include "queue.h"

namespace ramjet::emulator::detail {
namespace {

/// When a call returns only after its stream has reached it.
enum class waits { if_pageable, unless_all_on_device, always };

hipMemoryType type_of(const void* address) {
  const region* found = find_region(address);
  return found != nullptr ? found->type : hipMemoryTypeUnregistered;
}

bool is_valid_range(const void* address, std::size_t bytes) {
  const region* found = find_region(address);
  return found != nullptr ? found->holds(address, bytes) : address != nullptr && !is_dangling(address);
}

bool must_wait(waits rule, hipMemoryType type) {
  if (rule == waits::if_pageable) return type == hipMemoryTypeUnregistered;
  return rule == waits::always || type != hipMemoryTypeDevice;
}

// As in HIP, the pointers decide the direction, whichever valid one the caller names.
hipError_t queue_copy(queue& stream, void* target, const void* source, std::size_t bytes, hipMemcpyKind kind,
                      waits rule) {
  if (kind < hipMemcpyHostToHost || kind > hipMemcpyDefault) return hipErrorInvalidMemcpyDirection;
  if (bytes == 0) return hipSuccess;
  if (!is_valid_range(target, bytes) || !is_valid_range(source, bytes)) return hipErrorInvalidValue;
  stream.push([=] { std::memmove(target, source, bytes); });
  if (must_wait(rule, type_of(target)) || must_wait(rule, type_of(source))) stream.end().reach();
  return hipSuccess;
}

hipError_t copy(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind, hipStream_t handle,
                waits rule) {
  return on_stream(call_kind::copy, handle,
                   [&](queue& stream) { return queue_copy(stream, target, source, bytes, kind, rule); });
}

hipError_t fill(void* target, int value, std::size_t bytes, hipStream_t handle, waits rule) {
  return on_stream(call_kind::copy, handle, [&](queue& stream) {
    if (bytes == 0) return hipSuccess;
    const region* found = find_region(target);
    if (found == nullptr || !found->holds(target, bytes)) return hipErrorInvalidValue;
    const bool wait = must_wait(rule, found->type);
    stream.push([=] { std::memset(target, value, bytes); });
    if (wait) stream.end().reach();
    return hipSuccess;
  });
}

/// The address of a part of a variable, or null, which a copy refuses, if that part does not fit.
void* part_of(symbol variable, std::size_t offset, std::size_t bytes) {
  const bool fits = offset <= variable.bytes && bytes <= variable.bytes - offset;
  return fits ? static_cast<char*>(variable.address) + offset : nullptr;
}

}  // namespace

hipError_t copy_to_symbol(symbol target, std::size_t offset, const void* source, std::size_t bytes,
                          hipMemcpyKind kind) {
  return copy(part_of(target, offset, bytes), source, bytes, kind, nullptr, waits::always);
}

hipError_t copy_from_symbol(void* target, symbol source, std::size_t offset, std::size_t bytes, hipMemcpyKind kind) {
  return copy(target, part_of(source, offset, bytes), bytes, kind, nullptr, waits::always);
}

}  // namespace ramjet::emulator::detail

using namespace ramjet::emulator::detail;

hipError_t hipMemcpy(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind) {
  return copy(target, source, bytes, kind, nullptr, waits::unless_all_on_device);
}

hipError_t hipMemcpyAsync(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
  return copy(target, source, bytes, kind, stream, waits::if_pageable);
}

hipError_t hipMemcpyWithStream(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
  return copy(target, source, bytes, kind, stream, waits::always);
}

hipError_t hipMemset(void* target, int value, std::size_t bytes) {
  return fill(target, value, bytes, nullptr, waits::unless_all_on_device);
}

hipError_t hipMemsetAsync(void* target, int value, std::size_t bytes, hipStream_t stream) {
  return fill(target, value, bytes, stream, waits::if_pageable);
}

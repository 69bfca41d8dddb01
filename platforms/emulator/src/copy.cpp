// The runtime's calls that copy and fill memory.
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "access.h"
#include "memory.h"
#include "queue.h"
#include "report.h"
#include "runtime_call.h"

namespace ramjet::emulator::detail {
namespace {

/// Says in which cases a copy or a fill synchronises its stream before it returns.
enum class sync_rule {
  if_pageable,
  if_source_pageable,
  if_target_pageable,
  unless_all_on_device,
  blocking_symbol,
  always
};

hipMemoryType type_of(const void* address) {
  const region* found = find_region(address);
  return found != nullptr ? found->type : hipMemoryTypeUnregistered;
}

bool is_valid_range(const void* address, std::size_t bytes) {
  const region* found = find_region(address);
  return found != nullptr ? found->holds(address, bytes) : address != nullptr && !is_dangling(address);
}

bool must_synchronize(sync_rule rule, hipMemoryType target, hipMemoryType source) {
  if (rule == sync_rule::unless_all_on_device) return target != hipMemoryTypeDevice || source != hipMemoryTypeDevice;
  return rule == sync_rule::always || rule == sync_rule::blocking_symbol ||
         (target == hipMemoryTypeUnregistered && rule != sync_rule::if_source_pageable) ||
         (source == hipMemoryTypeUnregistered && rule != sync_rule::if_target_pageable);
}

/// Queues `work`, and waits for it if asked. A capture only records it, even if it touches pageable memory.
hipError_t queue_transfer(stream_queue& stream, bool synchronizes, sync_rule rule, std::function<void()> work) {
  if (rule == sync_rule::unless_all_on_device || rule == sync_rule::blocking_symbol) {
    if (const hipError_t error = check_blocking_transfer(); error != hipSuccess) return error;
  }
  if (rule != sync_rule::always && stream.captured().active() != nullptr) synchronizes = false;
  if (const hipError_t error = synchronizes ? check_stream_sync(stream) : hipSuccess; error != hipSuccess) return error;
  stream.push(std::move(work));
  if (synchronizes) stream.sync_position().synchronize();
  return hipSuccess;
}

/// Rows of equal length whose starts are `pitch` bytes apart. A one-dimensional copy has a single row.
template <class Void>
struct pitched {
  Void* begin;
  std::size_t pitch;

  Void* row(std::size_t index) const {
    return static_cast<std::conditional_t<std::is_const_v<Void>, const char, char>*>(begin) + index * pitch;
  }
};

struct extent {
  std::size_t row_bytes;
  std::size_t rows;

  /// The number of bytes from the start of the first row to the end of the last.
  std::size_t span(std::size_t pitch) const { return (rows - 1) * pitch + row_bytes; }
};

template <class Void>
bool is_valid_range(pitched<Void> memory, extent size) {
  const bool overflows = size.rows - 1 > (SIZE_MAX - size.row_bytes) / memory.pitch;
  return !overflows && is_valid_range(memory.begin, size.span(memory.pitch));
}

// As in HIP, the pointers decide the direction. `kind` only has to be a valid value.
hipError_t copy(pitched<void> target, pitched<const void> source, extent size, hipMemcpyKind kind, hipStream_t handle,
                sync_rule rule) {
  return stream_work_call(call_kind::copy, handle, [&](stream_queue& stream) {
    if (kind < hipMemcpyHostToHost || kind > hipMemcpyDefault) return hipErrorInvalidMemcpyDirection;
    if (size.row_bytes == 0 || size.rows == 0) return hipSuccess;
    if (size.row_bytes > target.pitch || size.row_bytes > source.pitch) return hipErrorInvalidPitchValue;
    if (!is_valid_range(target, size) || !is_valid_range(source, size)) return hipErrorInvalidValue;
    return queue_transfer(stream, must_synchronize(rule, type_of(target.begin), type_of(source.begin)), rule, [=] {
      const range_access written(target.begin, size.span(target.pitch));
      const range_access read(source.begin, size.span(source.pitch));
      for (std::size_t row = 0; row < size.rows; ++row) std::memmove(target.row(row), source.row(row), size.row_bytes);
    });
  });
}

hipError_t copy(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind, hipStream_t handle,
                sync_rule rule) {
  return copy({target, bytes}, {source, bytes}, {bytes, 1}, kind, handle, rule);
}

hipError_t fill(pitched<void> target, int value, extent size, hipStream_t handle, sync_rule rule) {
  return stream_work_call(call_kind::copy, handle, [&](stream_queue& stream) {
    if (size.row_bytes == 0 || size.rows == 0) return hipSuccess;
    const hipMemoryType type = type_of(target.begin);
    if (type == hipMemoryTypeUnregistered || size.row_bytes > target.pitch || !is_valid_range(target, size))
      return hipErrorInvalidValue;
    if (stream.captured().active() != nullptr) {
      report_unsafe_on_hip(
          type == hipMemoryTypeHost
              ? "a memset of pinned memory is captured. HIP does it once, on the CPU, and not at each replay."
              : "a memset is captured. HIP 6 may replay it with the value of a later memset.");
    }
    return queue_transfer(stream, must_synchronize(rule, type, type), rule, [=] {
      const range_access written(target.begin, size.span(target.pitch));
      for (std::size_t row = 0; row < size.rows; ++row) std::memset(target.row(row), value, size.row_bytes);
    });
  });
}

/// Returns the address of a part of a variable. If the part does not fit, it returns null, which makes the copy fail.
void* symbol_part(symbol variable, std::size_t offset, std::size_t bytes) {
  const bool fits = offset <= variable.bytes && bytes <= variable.bytes - offset;
  return fits ? static_cast<char*>(variable.address) + offset : nullptr;
}

}  // namespace

hipError_t copy_to_symbol(symbol target, std::size_t offset, const void* source, std::size_t bytes,
                          hipMemcpyKind kind) {
  return copy(symbol_part(target, offset, bytes), source, bytes, kind, nullptr, sync_rule::blocking_symbol);
}

hipError_t copy_from_symbol(void* target, symbol source, std::size_t offset, std::size_t bytes, hipMemcpyKind kind) {
  return copy(target, symbol_part(source, offset, bytes), bytes, kind, nullptr, sync_rule::blocking_symbol);
}

// A `__device__` variable looks like pageable memory, so only the other operand decides whether these two synchronise.
hipError_t copy_to_symbol(symbol target, std::size_t offset, const void* source, std::size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return copy(symbol_part(target, offset, bytes), source, bytes, kind, stream, sync_rule::if_source_pageable);
}

hipError_t copy_from_symbol(void* target, symbol source, std::size_t offset, std::size_t bytes, hipMemcpyKind kind,
                            hipStream_t stream) {
  return copy(target, symbol_part(source, offset, bytes), bytes, kind, stream, sync_rule::if_target_pageable);
}

}  // namespace ramjet::emulator::detail

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipMemcpy(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind) {
  return copy(target, source, bytes, kind, nullptr, sync_rule::unless_all_on_device);
}

hipError_t hipMemcpyAsync(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
  return copy(target, source, bytes, kind, stream, sync_rule::if_pageable);
}

hipError_t hipMemcpyWithStream(void* target, const void* source, std::size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
  return copy(target, source, bytes, kind, stream, sync_rule::always);
}

// This copy is ordered after all earlier work of both devices, and before all their later work.
hipError_t hipMemcpyPeer(void* target, int target_device, const void* source, int source_device, std::size_t bytes) {
  return capture_unsafe_call(call_kind::copy, [&] {
    if (!is_device(target_device) || !is_device(source_device)) return hipErrorInvalidDevice;
    if (bytes == 0) return hipSuccess;
    if (!is_valid_range(target, bytes) || !is_valid_range(source, bytes)) return hipErrorInvalidValue;
    for (const int device : {current_device(), source_device, target_device}) synchronize_device(device);
    const range_access written(target, bytes);
    const range_access read(source, bytes);
    std::memmove(target, source, bytes);
    return hipSuccess;
  });
}

hipError_t hipMemcpyPeerAsync(void* target, int target_device, const void* source, int source_device, std::size_t bytes,
                              hipStream_t stream) {
  if (!is_device(target_device) || !is_device(source_device)) {
    return runtime_call(call_kind::copy, [] { return hipErrorInvalidDevice; });
  }
  return hipMemcpyAsync(target, source, bytes, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipMemcpy2D(void* target, std::size_t target_pitch, const void* source, std::size_t source_pitch,
                       std::size_t row_bytes, std::size_t rows, hipMemcpyKind kind) {
  return copy({target, target_pitch}, {source, source_pitch}, {row_bytes, rows}, kind, nullptr,
              sync_rule::unless_all_on_device);
}

hipError_t hipMemcpy2DAsync(void* target, std::size_t target_pitch, const void* source, std::size_t source_pitch,
                            std::size_t row_bytes, std::size_t rows, hipMemcpyKind kind, hipStream_t stream) {
  return copy({target, target_pitch}, {source, source_pitch}, {row_bytes, rows}, kind, stream, sync_rule::if_pageable);
}

hipError_t hipMemset2D(void* target, std::size_t pitch, int value, std::size_t row_bytes, std::size_t rows) {
  return fill({target, pitch}, value, {row_bytes, rows}, nullptr, sync_rule::unless_all_on_device);
}

hipError_t hipMemset2DAsync(void* target, std::size_t pitch, int value, std::size_t row_bytes, std::size_t rows,
                            hipStream_t stream) {
  return fill({target, pitch}, value, {row_bytes, rows}, stream, sync_rule::if_pageable);
}

hipError_t hipMemset(void* target, int value, std::size_t bytes) {
  return fill({target, bytes}, value, {bytes, 1}, nullptr, sync_rule::unless_all_on_device);
}

hipError_t hipMemsetAsync(void* target, int value, std::size_t bytes, hipStream_t stream) {
  return fill({target, bytes}, value, {bytes, 1}, stream, sync_rule::if_pageable);
}

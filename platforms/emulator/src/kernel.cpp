// Accepts or refuses a launch, and runs it under the checks.
#include "kernel.h"

#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "faults.h"
#include "grid.h"
#include "margin_watch.h"
#include "pageable.h"
#include "pool.h"
#include "queue.h"
#include "report.h"
#include "runtime_call.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

/// HIP registers a file's kernels after that file's global constructors have run. The emulator's library is linked
/// after the program's files, so this flag is set at about that time.
bool kernels_are_registered = false;
[[gnu::constructor]] void register_kernels() { kernels_are_registered = true; }

/// Describes the limit that the sizes of a grid and its blocks exceed, or returns null.
const char* exceeded_size_limit(dim3 grid, dim3 block) {
  const auto any = [&](auto test) { return test(grid.x, block.x) || test(grid.y, block.y) || test(grid.z, block.z); };
  using count = std::uint64_t;
  if (any([](count blocks, count threads) { return blocks * threads == 0; })) return "no size may be 0";
  if (any([](count, count threads) { return threads > max_threads_per_block; }) ||
      block.x * block.y * block.z > max_threads_per_block) {
    return "a block has at most 1024 threads";
  }
  if (any([](count blocks, count threads) { return blocks > INT32_MAX || blocks * threads > UINT32_MAX; })) {
    return "a dimension has fewer than 2^31 blocks and 2^32 threads";
  }
  return nullptr;
}

hipError_t check_limits(const kernel_launch& launch) {
  const launch_config& config = launch.config;
  const auto refuse = [&](hipError_t error, const std::string& limit) {
    report("refused launch of " + launch.name() + " with grid " + point_text(config.grid_size) + ", block " +
           point_text(config.block_size) + " and " + std::to_string(config.shared_bytes) +
           " bytes of dynamic shared memory: " + limit + "." + launch.origin());
    return error;
  };
  if (const char* limit = exceeded_size_limit(config.grid_size, config.block_size)) {
    return refuse(hipErrorInvalidConfiguration, limit);
  }
  if (config.shared_bytes <= max_shared_bytes) return hipSuccess;
  return refuse(hipErrorInvalidValue, "a block has at most " + std::to_string(max_shared_bytes) + " shared bytes");
}

void run(const kernel_launch& launch, int device) {
  install_fault_handlers();
  const device_access access((peers_of(device) | pool_peers_of(device)).set(static_cast<std::size_t>(device)));
  const margin_watch watch(launch);
  if (current_settings().strict) check_pageable_arguments(launch, [&] { run_grid(launch, watch); });
  run_grid(launch, watch);
  watch.check_whole_margins();
}

}  // namespace

std::string kernel_launch::origin() const {
  return std::string("\n  The launch is at ") + config.site.file + ":" + std::to_string(config.site.line) +
         ", and the seed is " + std::to_string(current_settings().seed) + ".";
}

// The storage is zeroed because stale heap pointers in the closure's padding would look like arguments that point to
// pageable memory, and each of those costs a fork.
pending_launch::pending_launch(const closure_type& type)
    : storage(std::memset(::operator new (type.bytes, std::align_val_t{type.alignment}), 0, type.bytes)), type_(type) {}

pending_launch::~pending_launch() { ::operator delete (storage, std::align_val_t{type_.alignment}); }

void pending_launch::submit(const launch_config& config, const void* kernel) {
  const std::shared_ptr<void> owned(std::exchange(storage, nullptr), [type = type_](void* closure) {
    if (type.destroy != nullptr) type.destroy(closure);
    ::operator delete (closure, std::align_val_t{type.alignment});
  });
  const kernel_launch launch{config, type_, owned.get(),
                             kernel != nullptr ? kernel : reinterpret_cast<const void*>(type_.run)};
  stream_work_call(call_kind::launch, config.stream, [&](stream_queue& target) {
    if (const hipError_t error = check_limits(launch); error != hipSuccess) return error;
    if (!kernels_are_registered) {
      report_unsafe_on_hip("a global constructor launches " + launch.name() +
                           ", which fails if HIP has not registered that kernel yet." + launch.origin());
    }
    target.push([launch, owned, device = target.device()] { run(launch, device); });
    return hipSuccess;
  });
}

}  // namespace ramjet::emulator::detail

hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  using namespace ramjet::emulator::detail;
  return runtime_call(ramjet::emulator::call_kind::any, [&] {
    if (kernel == nullptr || !kernels_are_registered) return hipErrorInvalidDeviceFunction;
    hipFuncAttributes result{};
    result.maxThreadsPerBlock = max_threads_per_block;
    result.maxDynamicSharedSizeBytes = max_shared_bytes;
    return store_result(attributes, result);
  });
}

hipError_t hipLaunchCooperativeKernel(const void* /*kernel*/, dim3 /*grid_size*/, dim3 /*block_size*/,
                                      void** /*arguments*/, unsigned /*shared_bytes*/, hipStream_t /*stream*/) {
  using namespace ramjet::emulator::detail;
  return runtime_call(ramjet::emulator::call_kind::launch, [] {
    report("refused a cooperative launch, which the emulator does not support.");
    return hipErrorNotSupported;
  });
}

#include "workload.h"

#include <algorithm>

#include "../timing.h"

namespace suite {
namespace {

using harness::check;

/// Fills outputs and the margins around all ranges, so that a missing or stray write shows.
constexpr int filler = 0xa5;

__global__ void add_to_digest(const std::uint32_t* words, std::size_t count, std::uint32_t salt, std::uint32_t* sum) {
  std::uint32_t own = 0;
  for (std::uint32_t index = blockIdx.x * blockDim.x + threadIdx.x; index < count; index += gridDim.x * blockDim.x) {
    own += scramble(std::uint64_t{index + salt} << 32 | words[index]);
  }
  atomicAdd(sum, own);
}

}  // namespace

unsigned blocks_for(std::size_t count) {
  return static_cast<unsigned>(std::min<std::size_t>(count / (16 * block_size) + 1, 1024));
}

workload::allocation& workload::allocate(std::size_t bytes, bool is_output) {
  constexpr std::size_t word = sizeof(std::uint32_t);
  bytes = (bytes + word - 1) / word * word;
  allocations_.push_back({allocate_on_device(bytes), std::vector<char>(is_mirrored() ? bytes : 0), bytes, is_output});
  check(hipMemset(allocations_.back().device.get(), filler, bytes));
  return allocations_.back();
}

void workload::restore_inputs() const {
  for (const auto& restore : restorers_) restore();
  check(hipGetLastError());
}

void workload::clear_outputs() const {
  for (const allocation& each : allocations_) {
    if (each.is_output) check(hipMemset(each.device.get(), filler, each.bytes));
  }
}

void workload::copy_to_mirrors() {
  for (allocation& each : allocations_) {
    check(hipMemcpy(each.mirror.data(), each.device.get(), each.bytes, hipMemcpyDeviceToHost));
  }
}

bool workload::equals_mirrors() const {
  return std::all_of(allocations_.begin(), allocations_.end(), [](const allocation& each) {
    std::vector<char> found(each.bytes);
    check(hipMemcpy(found.data(), each.device.get(), each.bytes, hipMemcpyDeviceToHost));
    return found == each.mirror;
  });
}

std::uint32_t workload::digest() const {
  std::uint32_t sum = 0;
  const device_bytes sum_on_device = allocate_on_device(sizeof sum);
  check(hipMemset(sum_on_device.get(), 0, sizeof sum));
  std::uint32_t salt = 0;
  for (const allocation& each : allocations_) {
    const std::size_t count = each.bytes / sizeof(std::uint32_t);
    hipLaunchKernelGGL(add_to_digest, blocks_for(count), block_size, 0, nullptr,
                       reinterpret_cast<const std::uint32_t*>(each.device.get()), count, salt,
                       reinterpret_cast<std::uint32_t*>(sum_on_device.get()));
    check(hipGetLastError());
    salt += static_cast<std::uint32_t>(count);
  }
  check(hipMemcpy(&sum, sum_on_device.get(), sizeof sum, hipMemcpyDeviceToHost));
  return sum;
}

}  // namespace suite

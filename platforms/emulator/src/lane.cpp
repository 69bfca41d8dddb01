// The entry points that kernels call.
#include "../ramjet/emulator/lane.h"

#include <chrono>
#include <optional>
#include <string>

#include "../hip/device_functions.h"
#include "../ramjet/emulator.h"
#include "block.h"

__thread ramjet::emulator::detail::coordinates threadIdx, blockIdx, blockDim, gridDim;

long long clock64() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

namespace ramjet::emulator::detail {

__thread block* running_block;
__thread unsigned lane_in_wave;

namespace {

/// Returns the lane from which a data-parallel primitive (DPP) reads, if there is one. A row is 16 lanes.
std::optional<int> dpp_source(int control, int lane, int wave_size) {
  const int row = lane & ~15;
  const int column = lane & 15;
  const int amount = control & 15;
  const auto only_if = [](bool exists, int source) { return exists ? std::optional(source) : std::nullopt; };
  if (control < 0x100) return (lane & ~3) + (control >> 2 * (lane & 3) & 3);  // quad_perm
  switch (control < 0x130 || control >= 0x150 ? control - amount : control) {
    case 0x100:  // row_shl
      return only_if(column + amount < 16, lane + amount);
    case 0x110:  // row_shr
      return only_if(column >= amount, lane - amount);
    case 0x120:  // row_ror
      return row + (column + 16 - amount) % 16;
    case 0x130:  // wave_shl
      return only_if(lane + 1 < wave_size, lane + 1);
    case 0x134:  // wave_rol
      return (lane + 1) % wave_size;
    case 0x138:  // wave_shr
      return only_if(lane > 0, lane - 1);
    case 0x13C:  // wave_ror
      return (lane + wave_size - 1) % wave_size;
    case 0x140:  // row_mirror
      return row + 15 - column;
    case 0x141:  // row_half_mirror
      return (lane & ~7) + 7 - (lane & 7);
    case 0x142:  // row_bcast15
      return only_if(row > 0, row - 1);
    case 0x143:  // row_bcast31
      return only_if(lane > 31, 31);
    case 0x150:  // row_share
      return row + amount;
    case 0x160:  // row_xmask
      return lane ^ amount;
    default:
      require_kernel(running_block)
          .report_lane({"unknown DPP control", "no instruction has " + std::to_string(control) + "."});
  }
}

}  // namespace

int sync_block_and_count(bool predicate, source_line site) {
  return require_kernel(running_block).sync_block_and_count(predicate, site);
}

void before_atomic() {
  if (in_kernel()) running_block->before_atomic();
}

void after_atomic(bool changed_memory) {
  if (in_kernel()) running_block->after_atomic(changed_memory);
}

void after_atomic_update(const volatile void* address, std::uint64_t flipped_bits) {
  if (in_kernel()) running_block->after_atomic_update(address, flipped_bits);
}

void wait_for_lock_step(call_site site) {
  block& caller = require_kernel(running_block);
  caller.before_atomic();
  caller.count_poll();
  sync_wave(wave_operation::lock_step, site);
}

void sleep_lane() {
  if (in_kernel()) running_block->sleep_lane();
}

int move_dpp(call_site site, int old, int value, int control, int row_mask, int bank_mask, bool zero_if_unbound) {
  const int lane = this_lane();
  const auto source = dpp_source(control, lane, static_cast<int>(require_kernel(running_block).wave_size()));
  // An inactive lane reads as zero, so this bit tells whether the source took part.
  constexpr std::uint64_t active = std::uint64_t{1} << 32;
  const std::uint64_t moved = gather(site, active | static_cast<std::uint32_t>(value), source.value_or(lane));
  const bool enabled = (row_mask >> (lane / 16) & 1) != 0 && (bank_mask >> (lane / 4 % 4) & 1) != 0;
  if (!enabled) return old;
  if (source && (moved & active) != 0) return static_cast<int>(moved);
  return zero_if_unbound ? 0 : old;
}

int swizzle(call_site site, int value, int pattern) {
  const int lane = this_lane();
  const bool within_quads = (pattern & 0x8000) != 0;
  if (within_quads) return gather(site, value, (lane & ~3) + (pattern >> 2 * (lane & 3) & 3));
  const int and_mask = (pattern & 31) | 32;
  const int or_mask = pattern >> 5 & 31;
  const int xor_mask = pattern >> 10 & 31;
  return gather(site, value, ((lane & and_mask) | or_mask) ^ xor_mask);
}

}  // namespace ramjet::emulator::detail

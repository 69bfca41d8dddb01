// The interface between a GPU thread, or lane, and the scheduler: its indices, and the calls at which it waits.
#pragma once

#include <cstdint>

#include "../../hip/driver_types.h"
#include "../../hip/hip_vector_types.h"
#include "../emulator.h"

// Marks a thin wrapper that is inlined even at -Og, where it would otherwise cost a call and a symbol. At -O0 it stays
// a call, so that a debugger can stop on the user's line.
#ifdef __OPTIMIZE__
#define RAMJET_EMULATOR_INLINE __attribute__((always_inline)) inline
#else
#define RAMJET_EMULATOR_INLINE inline
#endif

namespace ramjet::emulator::detail {

/// The type of `threadIdx`, `blockIdx`, `blockDim` and `gridDim`.
struct coordinates {
  unsigned x, y, z;
  constexpr operator dim3() const { return {x, y, z}; }

  /// Converts to the `uint3` of HIP, or to that of CUDA's names.
  template <template <class, unsigned> class Vector>
  constexpr operator Vector<unsigned, 3>() const {
    return {x, y, z};
  }
};

/// The file and line of a launch or a block barrier. As a default argument, `here()` records those of the caller.
struct source_line {
  const char* file;
  int line;

  RAMJET_EMULATOR_INLINE static constexpr source_line here(const char* caller = __builtin_FILE(),
                                                           int caller_line = __builtin_LINE()) {
    return {caller, caller_line};
  }
};

/// The function and line of a wave operation. As a default argument, `here()` records those of the caller.
struct call_site {
  static constexpr int first_lane_shift = 32;
  static constexpr int lane_count_shift = 40;

  const char* function;

  /// The line in the low 32 bits, then a byte for each argument of `among`. One word is quick to pass and to compare.
  std::uint64_t key;

  RAMJET_EMULATOR_INLINE static constexpr call_site here(const char* caller = __builtin_FUNCTION(),
                                                         unsigned caller_line = __builtin_LINE()) {
    return {caller, caller_line};
  }

  /// States that exactly the `count` lanes from lane `first` make this call together, as a logical warp. Without it,
  /// the scheduler infers the participants from the line.
  [[nodiscard]] RAMJET_EMULATOR_INLINE constexpr call_site among(int first, int count) const {
    return {function, key | static_cast<std::uint64_t>(first) << first_lane_shift |
                          static_cast<std::uint64_t>(count) << lane_count_shift};
  }
};

/// The operations that the lanes of a wave complete together. If the lanes of a diverged wave wait in different
/// functions, the operation that is listed first here completes first.
enum class wave_operation : unsigned char { lock_step, barrier, gather, scatter, first_lane, ballot, active_mask };

constexpr int operation_shift = 48;

// The scheduler's entry points, which the wrappers below call. `key` is `call_site::key` with the operation in the byte
// above it. `caller` is `running_block`, which a program can read faster than a position-independent library can.
std::uint64_t wait_at_wave_operation(block* caller, const char* function, std::uint64_t key, std::uint64_t value,
                                     unsigned other_lane);
std::uint64_t wait_at_ballot(block* caller, const char* function, std::uint64_t key, bool predicate);
void wait_at_barrier(block* caller, const char* file, int line);

/// Waits for the other active lanes of the wave, and returns the calling lane's result. `other_lane` is the source of a
/// gather or the target of a scatter. A ballot uses `wave_ballot`.
RAMJET_EMULATOR_INLINE std::uint64_t sync_wave(wave_operation operation, call_site site, std::uint64_t value = 0,
                                               unsigned other_lane = 0) {
  const std::uint64_t key = site.key | static_cast<std::uint64_t>(operation) << operation_shift;
  return wait_at_wave_operation(running_block, site.function, key, value, other_lane);
}

/// Waits for the other active lanes of the wave, and returns a mask of those whose `predicate` is true.
RAMJET_EMULATOR_INLINE std::uint64_t wave_ballot(call_site site, bool predicate) {
  const std::uint64_t key = site.key | static_cast<std::uint64_t>(wave_operation::ballot) << operation_shift;
  return wait_at_ballot(running_block, site.function, key, predicate);
}

/// Waits for all lanes of the block that have not exited. They must wait at the same `site`, unless its file is null.
RAMJET_EMULATOR_INLINE void sync_block(source_line site) { wait_at_barrier(running_block, site.file, site.line); }

/// Waits as `sync_block` does, and returns the number of lanes whose `predicate` is true.
int sync_block_and_count(bool predicate, source_line site);

/// These two surround a memory access that another block may be waiting for. Both may let other lanes and blocks run,
/// and both do nothing in host code.
void before_atomic();
void after_atomic(bool changed_memory);

/// `after_atomic` for a read-modify-write, which may take or release a lock.
void after_atomic_update(const volatile void* address, std::uint64_t flipped_bits);

/// Follows a fence of block scope. A lane that spins on such fences eventually yields to the others.
void after_block_fence(block* caller = running_block);

/// Counts a volatile access of rocPRIM 5.3 as a poll, and waits until the rest of the wave has reached it.
void wait_for_lock_step(call_site site);

/// Lets other lanes and blocks run.
void sleep_lane();

/// Returns the dynamic shared memory of the caller's block. All blocks that one OS thread runs get the same address.
void* dynamic_shared_memory();

extern __thread unsigned lane_in_wave;

}  // namespace ramjet::emulator::detail

extern __thread ramjet::emulator::detail::coordinates threadIdx, blockIdx, blockDim, gridDim;

// Defines what rocPRIM 6.4 and 7.2 expect from a GPU compiler and from HIP. It serves the copy of rocPRIM that
// prepare_rocprim.py makes.
#pragma once

#include "../../hip/hip_runtime_api.h"
#include "lane.h"

// rocPRIM derives its wave size, its cross-lane instructions and its tuning from these macros. The architecture must be
// the one that hipGetDeviceProperties names, or rocPRIM 7.2 launches kernels that it has compiled as empty.
#define RAMJET_ROCPRIM_DEVICE_PASS 1
#define __AMDGCN__ 1
#if RAMJET_WAVE_SIZE == 64
#define __GFX9__ 1
#define __gfx90a__ 1
#define __amdgcn_processor__ "gfx90a"
#else
#define __GFX10__ 1
#define __amdgcn_processor__ "gfx1030"
#endif

// The overloads below must be in the one namespace rocprim::detail.
#define ROCPRIM_DISABLE_INLINE_NAMESPACE

// Shared memory on a GPU is aligned, and rocPRIM's vectorised accesses rely on that. rocPRIM defines either all of the
// following macros or none, so the others are here too.
#define ROCPRIM_SHARED_MEMORY __attribute__((aligned(16))) __shared__
#define ROCPRIM_DEVICE
#define ROCPRIM_HOST
#define ROCPRIM_HOST_DEVICE
#define ROCPRIM_KERNEL
#define ROCPRIM_INLINE inline
#define ROCPRIM_FORCE_INLINE
#define ROCPRIM_LAUNCH_BOUNDS(...)
#define ROCPRIM_DEFAULT_MAX_BLOCK_SIZE 256
#define ROCPRIM_DEFAULT_MIN_WARPS_PER_EU 1

#define __hip_assert(condition) assert(condition)

/// This does nothing, because a lane's earlier memory accesses have always completed.
inline void __builtin_amdgcn_s_waitcnt(int /*counters*/) {}

namespace ramjet::emulator::detail {

/// Replaces the operand type of rocPRIM's own 128-bit atomics, so that overload resolution never chooses them.
struct unused_word {
  unused_word& operator=(int /*zero*/) { return *this; }
};

}  // namespace ramjet::emulator::detail

// The decoupled look-back packs a flag and a value of up to 8 bytes into one 128-bit word. Only one lane runs at a
// time, so a plain access cannot tear.
namespace rocprim::detail {

inline __uint128_t atomic_load(const __uint128_t* address) {
  ::ramjet::emulator::detail::before_atomic();
  const __uint128_t word = *address;
  ::ramjet::emulator::detail::after_atomic(false);
  return word;
}

inline void atomic_store(__uint128_t* address, __uint128_t word) {
  ::ramjet::emulator::detail::before_atomic();
  *address = word;
  ::ramjet::emulator::detail::after_atomic(true);
}

}  // namespace rocprim::detail

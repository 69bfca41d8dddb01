// What kernels need from the hardware, in one spelling for all platforms.
//
// To the native kernels a warp is 32 consecutive threads of a one-dimensional block. A wave of 64 lanes holds two, so
// none depends on the wave size. Every lane of a warp must make the same calls of shuffle and ballot.
#pragma once

#include <thrust/detail/functor/operator_traits.h>

#include <cstddef>

// Marks a device function that declares shared memory, or calls one that does. Without optimisation, clang 15 gives
// every kernel the shared memory of all functions that it has not inlined, which soon passes the limit.
#define RAMJET_USES_SHARED __device__ THRUST_FORCEINLINE

namespace thrust::detail::native {

inline constexpr int warp_size = 32;
constexpr int wave_size = RAMJET_WAVE_LANES;

using state_word = unsigned long long;

__device__ inline int thread_index() { return static_cast<int>(threadIdx.x); }
__device__ inline int lane_index() { return static_cast<int>(threadIdx.x % warp_size); }
__device__ inline int warp_index() { return static_cast<int>(threadIdx.x / warp_size); }

/// The same as thread_index, in a block of any shape.
__device__ inline int rank_in_block() {
  return static_cast<int>(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z));
}

__device__ inline int threads_in_block() { return static_cast<int>(blockDim.x * blockDim.y * blockDim.z); }

inline constexpr unsigned all_lanes = 0xffffffffU;

/// Where a shuffle reads: in a lane, so many lanes before or after the caller's, or where the numbers differ by a mask.
enum class from { lane, before, after, partner };

/// The lanes of a wave that make a call together. An empty span stands for a native kernel's warp.
struct lane_span {
  int first = 0;
  int size = 0;
};

#if RAMJET_ON_NVIDIA

__device__ inline unsigned mask_of(lane_span span) {
  return span.size % warp_size == 0 ? all_lanes : ((1U << span.size) - 1) << span.first;
}

/// Lanes are numbered within stretches of `Width`, a power of two.
template <from Source, int Width>
__device__ unsigned shuffle_word(unsigned word, int lane_argument, lane_span callers) {
  const unsigned mask = mask_of(callers);
  if constexpr (Source == from::lane) {
    return __shfl_sync(mask, word, lane_argument, Width);
  } else if constexpr (Source == from::before) {
    return __shfl_up_sync(mask, word, static_cast<unsigned>(lane_argument), Width);
  } else if constexpr (Source == from::after) {
    return __shfl_down_sync(mask, word, static_cast<unsigned>(lane_argument), Width);
  } else {
    return __shfl_xor_sync(mask, word, lane_argument, Width);
  }
}

/// Waits for these lanes, and makes what each has written visible to the others.
__device__ inline void sync_lanes(lane_span callers) { __syncwarp(mask_of(callers)); }

/// Bit i is the `vote` of lane i.
__device__ inline unsigned ballot(bool vote) { return __ballot_sync(all_lanes, vote); }

/// Atomic for the whole GPU, and ordered with nothing else.
__device__ inline state_word load_relaxed(const state_word* address) {
  state_word word;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(word) : "l"(address) : "memory");
  return word;
}

__device__ inline void store_relaxed(state_word* address, state_word word) {
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" : : "l"(address), "l"(word) : "memory");
}

/// Lets other warps run, between two looks at a word that another block will write.
__device__ inline void pause() {}

#else

// An AMD wave runs in lock-step, so the callers are there already. The emulator must be told whom to wait for.
#if RAMJET_ON_EMULATOR
#define RAMJET_AMONG(callers) ::ramjet::emulator::detail::call_site::here().among((callers).first, (callers).size)
#define RAMJET_AND_AMONG(callers) , RAMJET_AMONG(callers)
#else
#define RAMJET_AMONG(callers)
#define RAMJET_AND_AMONG(callers)
#endif

template <from Source, int Width>
__device__ unsigned shuffle_word(unsigned word, int lane_argument, [[maybe_unused]] lane_span callers) {
  if constexpr (Source == from::lane) {
    return __shfl(word, lane_argument, Width RAMJET_AND_AMONG(callers));
  } else if constexpr (Source == from::before) {
    return __shfl_up(word, static_cast<unsigned>(lane_argument), Width RAMJET_AND_AMONG(callers));
  } else if constexpr (Source == from::after) {
    return __shfl_down(word, static_cast<unsigned>(lane_argument), Width RAMJET_AND_AMONG(callers));
  } else {
    return __shfl_xor(word, lane_argument, Width RAMJET_AND_AMONG(callers));
  }
}

__device__ inline void sync_lanes([[maybe_unused]] lane_span callers) {
  __threadfence_block();
  __builtin_amdgcn_wave_barrier(RAMJET_AMONG(callers));
  __threadfence_block();
}

#undef RAMJET_AMONG
#undef RAMJET_AND_AMONG

__device__ inline unsigned ballot(bool vote) {
  return static_cast<unsigned>(static_cast<unsigned long long>(__ballot(vote)) >> (__lane_id() & unsigned{warp_size}));
}

__device__ inline state_word load_relaxed(const state_word* address) {
  return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

__device__ inline void store_relaxed(state_word* address, state_word word) {
  __hip_atomic_store(address, word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

__device__ inline void pause() { __builtin_amdgcn_s_sleep(1); }

#endif

/// Those of `lanes` that vote as the caller does, where any bit in `vote` means yes.
__device__ inline unsigned lanes_with_same_vote(unsigned lanes, int vote) {
#if RAMJET_ON_NVIDIA
  // nvcc would work the vote out twice, which costs a radix sort a seventh more instructions. 0x30 is a & ~b.
  asm volatile(
      "{ .reg .pred yes; .reg .b32 ayes; setp.ne.s32 yes, %1, 0; vote.sync.ballot.b32 ayes, yes, -1;"
      "  @yes and.b32 %0, %0, ayes; @!yes lop3.b32 %0, %0, ayes, 0, 0x30; }"
      : "+r"(lanes)
      : "r"(vote));
  return lanes;
#else
  const unsigned voters = ballot(vote != 0);
  return lanes & (vote != 0 ? voters : ~voters);
#endif
}

#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800

/// Whether reduce_by_instruction exists: one instruction for a whole warp.
template <class T, class Op>
inline constexpr bool has_reduce_instruction_v =
    (std::is_same_v<T, int> ||
     std::is_same_v<T, unsigned>)&&is_one_of_v<T, Op, plus, minimum, maximum, bit_and, bit_or, bit_xor>;

template <class Op, class T>
__device__ T reduce_by_instruction(T word) {
  if constexpr (is_one_of_v<T, Op, plus>) {
    return __reduce_add_sync(all_lanes, word);
  } else if constexpr (is_one_of_v<T, Op, minimum>) {
    return __reduce_min_sync(all_lanes, word);
  } else if constexpr (is_one_of_v<T, Op, maximum>) {
    return __reduce_max_sync(all_lanes, word);
  } else if constexpr (is_one_of_v<T, Op, bit_and>) {
    return static_cast<T>(__reduce_and_sync(all_lanes, static_cast<unsigned>(word)));
  } else if constexpr (is_one_of_v<T, Op, bit_or>) {
    return static_cast<T>(__reduce_or_sync(all_lanes, static_cast<unsigned>(word)));
  } else {
    return static_cast<T>(__reduce_xor_sync(all_lanes, static_cast<unsigned>(word)));
  }
}

#else

template <class T, class Op>
inline constexpr bool has_reduce_instruction_v = false;

template <class Op, class T>
__device__ T reduce_by_instruction(T word);

#endif

/// Starts a copy of one 16-byte `Chunk` from global to shared memory; wait_for_async_copies waits for this thread's.
template <class Vector>
__device__ void start_async_vector_copy(Vector* shared, const Vector* global) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  const auto target = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" : : "r"(target), "l"(global) : "memory");
#else
  *shared = *global;
#endif
}

/// Whether `Iterator` is a plain array of numbers that start_async_item_copy can take without passing through a
/// register.
template <class Iterator, class T>
inline constexpr bool can_copy_async_v = RAMJET_ON_NVIDIA != 0 && std::is_arithmetic_v<T> &&
                                         (sizeof(T) == 4 || sizeof(T) == 8) &&
                                         (std::is_same_v<Iterator, T*> || std::is_same_v<Iterator, const T*>);

/// As start_async_vector_copy, for one such number.
template <class T>
__device__ void start_async_item_copy(T* shared, const T* global) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  const auto target = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" : : "r"(target), "l"(global), "n"(sizeof(T)) : "memory");
#else
  *shared = *global;
#endif
}

__device__ inline void wait_for_async_copies() {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" : : : "memory");
#endif
}

/// Asks for the bytes in [first, last) to be brought to the last-level cache, where one instruction can.
__device__ inline void prefetch_bytes([[maybe_unused]] const void* first, [[maybe_unused]] const void* last) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 900
  const std::size_t from = (reinterpret_cast<std::size_t>(first) + 15) / 16 * 16;
  const std::size_t to = reinterpret_cast<std::size_t>(last) / 16 * 16;
  const auto bytes = static_cast<unsigned>(to - from);
  if (from < to) asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" : : "l"(from), "r"(bytes));
#endif
}

}  // namespace thrust::detail::native

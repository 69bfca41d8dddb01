// The hardware operations that kernels use, under one name for all platforms: shuffles, ballots, relaxed atomics,
// asynchronous copies and prefetches.
//
// A wave is the hardware's SIMD group, of 32 or 64 lanes. In the native kernels a warp is always 32 consecutive threads
// of a one-dimensional block. A wave of 64 holds two warps, so no kernel depends on the wave size. All lanes of a warp
// must make the same calls to shuffle_word and ballot.
#pragma once

#include <thrust/detail/functor/operator_traits.h>

#include <cstddef>

// Marks a device function that declares shared memory, or calls one that does. Without optimisation, clang 15 gives
// every kernel the shared memory of all functions that it has not inlined, which soon passes the limit.
#define RAMJET_USES_SHARED __device__ THRUST_FORCEINLINE

THRUST_NS_PREFIX
namespace thrust::detail::native {

inline constexpr int warp_size = 32;
constexpr int wave_size = RAMJET_WAVE_LANES;

/// The 64-bit word through which blocks communicate in global memory.
using state_word = unsigned long long;

__device__ inline int thread_index() { return static_cast<int>(threadIdx.x); }
__device__ inline int lane_index() { return static_cast<int>(threadIdx.x % warp_size); }
__device__ inline int warp_index() { return static_cast<int>(threadIdx.x / warp_size); }

/// The caller's linear index in a block of any shape. thread_index serves only one-dimensional blocks.
__device__ inline int rank_in_block() {
  return static_cast<int>(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z));
}

__device__ inline int threads_in_block() { return static_cast<int>(blockDim.x * blockDim.y * blockDim.z); }

inline constexpr unsigned all_lanes = 0xffffffffU;

/// The lane that a shuffle reads, given its `lane_argument`: that lane, the lane that far before or after the caller's,
/// or the caller's lane XOR the argument.
enum class from { lane, before, after, partner };

/// The lanes of a wave that make a call together. A size of 0 stands for the caller's 32-lane warp.
struct lane_span {
  int first = 0;
  int size = 0;
};

#if RAMJET_ON_NVIDIA

__device__ inline unsigned mask_of(lane_span span) {
  return span.size % warp_size == 0 ? all_lanes : ((1U << span.size) - 1) << span.first;
}

/// Shuffles one word. Lanes are numbered within groups of `Width`, which is a power of two.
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

/// Synchronises these lanes, and makes the writes of each visible to the others.
__device__ inline void sync_lanes(lane_span callers) { __syncwarp(mask_of(callers)); }

/// Bit i is the `vote` of lane i.
__device__ inline unsigned ballot(bool vote) { return __ballot_sync(all_lanes, vote); }

/// A relaxed atomic load at device scope.
__device__ inline state_word load_relaxed(const state_word* address) {
  state_word word;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(word) : "l"(address) : "memory");
  return word;
}

__device__ inline void store_relaxed(state_word* address, state_word word) {
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" : : "l"(address), "l"(word) : "memory");
}

/// Yields to other warps while the caller spins on a word that another block will write. NVIDIA GPUs need nothing.
__device__ inline void pause() {}

#else

// An AMD wave runs in lock-step, so its intrinsics take no mask. The emulator must be told which lanes to wait for.
#if RAMJET_ON_EMULATOR
#define RAMJET_AMONG(callers) ::ramjet::emulator::detail::call_site::here().among((callers).first, (callers).size)
#define RAMJET_AND_AMONG(callers) , RAMJET_AMONG(callers)
#else
#define RAMJET_AMONG(callers)
#define RAMJET_AND_AMONG(callers)
#endif

// The wave operations are always inlined, because the emulator's tests are barely optimised and spend their time here.
template <from Source, int Width>
__device__ THRUST_FORCEINLINE unsigned shuffle_word(unsigned word, int lane_argument,
                                                    [[maybe_unused]] lane_span callers) {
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

__device__ THRUST_FORCEINLINE void sync_lanes([[maybe_unused]] lane_span callers) {
  __threadfence_block();
  __builtin_amdgcn_wave_barrier(RAMJET_AMONG(callers));
  __threadfence_block();
}

#undef RAMJET_AMONG
#undef RAMJET_AND_AMONG

__device__ THRUST_FORCEINLINE unsigned ballot(bool vote) {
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

/// Returns the mask `lanes` without the lanes whose vote differs from the caller's. Any nonzero `vote` counts as true.
__device__ THRUST_FORCEINLINE unsigned lanes_with_same_vote(unsigned lanes, int vote) {
#if RAMJET_ON_NVIDIA
  // From C++, nvcc evaluates the vote twice, which costs a radix sort a seventh more instructions. The lop3 table 0x30
  // is a & ~b.
  asm volatile(
      "{ .reg .pred yes; .reg .b32 ayes; setp.ne.s32 yes, %1, 0; vote.sync.ballot.b32 ayes, yes, -1;"
      "  @yes and.b32 %0, %0, ayes; @!yes lop3.b32 %0, %0, ayes, 0, 0x30; }"
      : "+r"(lanes)
      : "r"(vote));
  return lanes;
#else
  const unsigned voters = ballot(vote != 0);
  const unsigned flip = static_cast<unsigned>(vote != 0) - 1;  // All ones for a false vote, without a branch.
  return lanes & (voters ^ flip);
#endif
}

#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800

/// Whether one instruction reduces a whole warp's values of type T under `Op`. See reduce_by_instruction.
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

/// Starts an asynchronous copy of 16 bytes from global to shared memory, which wait_for_async_copies completes. Before
/// sm_80, and on other platforms, it is an ordinary copy.
template <class Vector>
__device__ void start_async_vector_copy(Vector* shared, const Vector* global) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  const auto target = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" : : "r"(target), "l"(global) : "memory");
#else
  *shared = *global;
#endif
}

/// Whether `Iterator` points to numbers that start_async_strided_copy can copy without passing them through a register.
template <class Iterator, class T>
inline constexpr bool can_copy_async_v = RAMJET_ON_NVIDIA != 0 && std::is_arithmetic_v<T> &&
                                         (sizeof(T) == 4 || sizeof(T) == 8) &&
                                         (std::is_same_v<Iterator, T*> || std::is_same_v<Iterator, const T*>);

/// Like start_async_vector_copy, for numbers of 4 or 8 bytes: every `Stride`th of the first `size`, which is at most
/// `MaxSize`.
template <int Stride, int MaxSize, class T>
__device__ void start_async_strided_copy(T* shared, const T* global, int size) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  auto target = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  asm volatile("" : "+r"(target), "+l"(global), "+r"(size));  // nvcc would otherwise compute these anew for each copy.
  RAMJET_UNROLL
  for (int i = 0; i < MaxSize; i += Stride) {
    if (i >= size) continue;
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;"
                 :
                 : "r"(target + i * int{sizeof(T)}), "l"(global + i), "n"(sizeof(T))
                 : "memory");
  }
#else
  for (int i = 0; i < size; i += Stride) shared[i] = global[i];
#endif
}

/// Waits for the asynchronous copies that the calling thread has started.
__device__ inline void wait_for_async_copies() {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" : : : "memory");
#endif
}

/// Prefetches the bytes in [first, last) into the L2 cache. It does nothing before sm_90, or on other platforms.
__device__ inline void prefetch_bytes([[maybe_unused]] const void* first, [[maybe_unused]] const void* last) {
#if RAMJET_ON_NVIDIA && __CUDA_ARCH__ >= 900
  const std::size_t from = (reinterpret_cast<std::size_t>(first) + 15) / 16 * 16;
  const std::size_t to = reinterpret_cast<std::size_t>(last) / 16 * 16;
  const auto bytes = static_cast<unsigned>(to - from);
  if (from < to) asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" : : "l"(from), "r"(bytes));
#endif
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

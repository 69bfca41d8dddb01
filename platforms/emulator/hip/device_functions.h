// The built-in functions of kernels: barriers, bit intrinsics, atomics and wave operations.
#pragma once

#include "../ramjet/emulator/atomics.h"
#include "../ramjet/emulator/lane.h"
#include "../ramjet/emulator/wave.h"
#include "hip_common.h"

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

namespace ramjet::emulator::detail {

/// Converts to a pointer of any type to the block's dynamic shared memory.
struct dynamic_shared {
  template <class T>
  operator T*() const {
    return static_cast<T*>(dynamic_shared_memory());
  }
};

template <class To, class From>
To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  __builtin_memcpy(&to, &from, sizeof(To));
  return to;
}

}  // namespace ramjet::emulator::detail

/// Replaces `extern __shared__ type name[];`, for which a host compiler cannot provide storage.
#define HIP_DYNAMIC_SHARED(type, name) \
  static thread_local std::add_pointer_t<type> const name = ::ramjet::emulator::detail::dynamic_shared();

#define RAMJET_BARRIER_SITE ramjet::emulator::detail::source_line site = ramjet::emulator::detail::source_line::here()

RAMJET_EMULATOR_INLINE void __syncthreads(RAMJET_BARRIER_SITE) { sync_block(site); }
inline int __syncthreads_count(int predicate, RAMJET_BARRIER_SITE) {
  return sync_block_and_count(predicate != 0, site);
}
inline int __syncthreads_or(int predicate, RAMJET_BARRIER_SITE) {
  return sync_block_and_count(predicate != 0, site) > 0 ? 1 : 0;
}
inline int __syncthreads_and(int predicate, RAMJET_BARRIER_SITE) {
  return sync_block_and_count(predicate == 0, site) > 0 ? 0 : 1;
}

#undef RAMJET_BARRIER_SITE

// The bare instruction only counts the waves that arrive, on whichever line. Kernels that give their waves different
// roles rely on that, so the line is not checked.
inline void __builtin_amdgcn_s_barrier() { ramjet::emulator::detail::sync_block({}); }

// rocPRIM 5.3 declares this one itself, with C linkage.
extern "C" inline void __builtin_amdgcn_s_sleep(int /*duration*/) { ramjet::emulator::detail::sleep_lane(); }

/// Returns the time of the host's steady clock in nanoseconds.
long long clock64();
inline long long wall_clock64() { return clock64(); }

template <class T>
T __ldg(const T* address) {
  return *address;
}

inline unsigned __popc(unsigned bits) { return static_cast<unsigned>(__builtin_popcount(bits)); }
inline unsigned __popcll(unsigned long long bits) { return static_cast<unsigned>(__builtin_popcountll(bits)); }

template <class Integer>
unsigned __ffs(Integer bits) {
  return static_cast<unsigned>(__builtin_ffs(static_cast<int>(bits)));
}

template <class Integer>
unsigned __ffsll(Integer bits) {
  return static_cast<unsigned>(__builtin_ffsll(static_cast<long long>(bits)));
}

inline int __clz(int bits) { return bits == 0 ? 32 : __builtin_clz(static_cast<unsigned>(bits)); }
inline int __clzll(long long bits) { return bits == 0 ? 64 : __builtin_clzll(static_cast<unsigned long long>(bits)); }

inline unsigned long long __brevll(unsigned long long bits) {
  unsigned long long reversed = 0;
  for (int bit = 0; bit < 64; ++bit) reversed = reversed << 1 | (bits >> bit & 1);
  return reversed;
}

inline unsigned __brev(unsigned bits) { return static_cast<unsigned>(__brevll(bits) >> 32); }

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  const unsigned long long bytes = static_cast<unsigned long long>(high) << 32 | low;
  unsigned result = 0;
  for (int place = 3; place >= 0; --place) result = result << 8 | (bytes >> 8 * (selectors >> 4 * place & 7) & 0xFF);
  return result;
}

inline unsigned __umul24(unsigned left, unsigned right) { return (left & 0xFFFFFF) * (right & 0xFFFFFF); }

inline int __mul24(int left, int right) {
  const auto low_24 = [](int value) { return static_cast<unsigned>(((value & 0xFFFFFF) ^ 0x800000) - 0x800000); };
  return static_cast<int>(low_24(left) * low_24(right));
}

inline int __mulhi(int left, int right) { return static_cast<int>(static_cast<long long>(left) * right >> 32); }

inline unsigned __umulhi(unsigned left, unsigned right) {
  return static_cast<unsigned>(static_cast<unsigned long long>(left) * right >> 32);
}

inline unsigned long long __umul64hi(unsigned long long left, unsigned long long right) {
  return static_cast<unsigned long long>(static_cast<__uint128_t>(left) * right >> 64);
}

inline int __float_as_int(float value) { return ramjet::emulator::detail::bit_cast<int>(value); }
inline unsigned __float_as_uint(float value) { return ramjet::emulator::detail::bit_cast<unsigned>(value); }
inline float __int_as_float(int bits) { return ramjet::emulator::detail::bit_cast<float>(bits); }
inline float __uint_as_float(unsigned bits) { return ramjet::emulator::detail::bit_cast<float>(bits); }
inline long long __double_as_longlong(double value) { return ramjet::emulator::detail::bit_cast<long long>(value); }
inline double __longlong_as_double(long long bits) { return ramjet::emulator::detail::bit_cast<double>(bits); }

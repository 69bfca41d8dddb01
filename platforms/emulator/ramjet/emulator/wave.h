// Shuffles, votes and AMD's cross-lane instructions.
#pragma once

#include <cstdint>

#include "../../hip/hip_common.h"
#include "lane.h"

constexpr int warpSize = RAMJET_WAVE_SIZE;

namespace ramjet::emulator::detail {

/// The result type of a shuffle of `T`. Small integers are promoted, as in the overloads of HIP.
template <class T>
using shuffle_result = decltype(+T());

template <class T>
RAMJET_EMULATOR_INLINE T exchange_between_lanes(wave_operation operation, call_site site, T value, int other_lane) {
  static_assert(sizeof(T) <= sizeof(std::uint64_t), "a shuffle moves at most 8 bytes");
  std::uint64_t bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  bits = sync_wave(operation, site, bits, static_cast<unsigned>(other_lane));
  __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

template <class T>
RAMJET_EMULATOR_INLINE T gather(call_site site, T value, int source_lane) {
  return exchange_between_lanes(wave_operation::gather, site, value, source_lane);
}

RAMJET_EMULATOR_INLINE int this_lane() { return static_cast<int>(lane_in_wave); }

/// The instructions `v_mov_b32_dpp` and `ds_swizzle_b32`.
int move_dpp(call_site site, int old, int value, int control, int row_mask, int bank_mask, bool zero_if_unbound);
int swizzle(call_site site, int value, int pattern);

}  // namespace ramjet::emulator::detail

// This is the last parameter of each wave operation. The scheduler uses it to tell the branches of a diverged wave
// apart.
#define RAMJET_CALL_SITE ::ramjet::emulator::detail::call_site site = ::ramjet::emulator::detail::call_site::here()

RAMJET_EMULATOR_INLINE unsigned __lane_id() { return ramjet::emulator::detail::lane_in_wave; }

RAMJET_EMULATOR_INLINE unsigned long long __ballot(int predicate, RAMJET_CALL_SITE) {
  return wave_ballot(site, predicate != 0);
}

RAMJET_EMULATOR_INLINE unsigned long long __activemask(RAMJET_CALL_SITE) {
  return sync_wave(ramjet::emulator::detail::wave_operation::active_mask, site);
}

RAMJET_EMULATOR_INLINE int __any(int predicate, RAMJET_CALL_SITE) { return __ballot(predicate, site) != 0 ? 1 : 0; }
RAMJET_EMULATOR_INLINE int __all(int predicate, RAMJET_CALL_SITE) {
  return __ballot(predicate == 0 ? 1 : 0, site) == 0 ? 1 : 0;
}

RAMJET_EMULATOR_INLINE void __builtin_amdgcn_wave_barrier(RAMJET_CALL_SITE) {
  sync_wave(ramjet::emulator::detail::wave_operation::barrier, site);
}

inline namespace RAMJET_WAVE_NAMESPACE {

template <class T, class Result = ramjet::emulator::detail::shuffle_result<T>>
RAMJET_EMULATOR_INLINE Result __shfl(T value, int source_lane, int width = warpSize, RAMJET_CALL_SITE) {
  const int first = ramjet::emulator::detail::this_lane() & -width;
  return ramjet::emulator::detail::gather<Result>(site, value, first + (source_lane & (width - 1)));
}

template <class T, class Result = ramjet::emulator::detail::shuffle_result<T>>
RAMJET_EMULATOR_INLINE Result __shfl_up(T value, unsigned distance, int width = warpSize, RAMJET_CALL_SITE) {
  const int lane = ramjet::emulator::detail::this_lane();
  const bool inside = distance <= static_cast<unsigned>(lane & (width - 1));
  return ramjet::emulator::detail::gather<Result>(site, value, inside ? lane - static_cast<int>(distance) : lane);
}

template <class T, class Result = ramjet::emulator::detail::shuffle_result<T>>
RAMJET_EMULATOR_INLINE Result __shfl_down(T value, unsigned distance, int width = warpSize, RAMJET_CALL_SITE) {
  const int lane = ramjet::emulator::detail::this_lane();
  const bool inside = distance < static_cast<unsigned>(width - (lane & (width - 1)));
  return ramjet::emulator::detail::gather<Result>(site, value, inside ? lane + static_cast<int>(distance) : lane);
}

template <class T, class Result = ramjet::emulator::detail::shuffle_result<T>>
RAMJET_EMULATOR_INLINE Result __shfl_xor(T value, int lane_mask, int width = warpSize, RAMJET_CALL_SITE) {
  const int lane = ramjet::emulator::detail::this_lane();
  const int partner = lane ^ lane_mask;
  return ramjet::emulator::detail::gather<Result>(site, value, partner < (lane & -width) + width ? partner : lane);
}

constexpr unsigned __builtin_amdgcn_wavefrontsize() { return warpSize; }

}  // namespace RAMJET_WAVE_NAMESPACE

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_readlane(int value, int source_lane, RAMJET_CALL_SITE) {
  return gather(site, value, source_lane);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_readfirstlane(int value, RAMJET_CALL_SITE) {
  return exchange_between_lanes(ramjet::emulator::detail::wave_operation::first_lane, site, value, 0);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_ds_bpermute(int source_byte, int value, RAMJET_CALL_SITE) {
  return gather(site, value, source_byte >> 2);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_ds_permute(int target_byte, int value, RAMJET_CALL_SITE) {
  return exchange_between_lanes(ramjet::emulator::detail::wave_operation::scatter, site, value, target_byte >> 2);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_ds_swizzle(int value, int pattern, RAMJET_CALL_SITE) {
  return swizzle(site, value, pattern);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_update_dpp(int old, int value, int control, int row_mask, int bank_mask,
                                                       bool zero_if_unbound, RAMJET_CALL_SITE) {
  return move_dpp(site, old, value, control, row_mask, bank_mask, zero_if_unbound);
}

RAMJET_EMULATOR_INLINE int __builtin_amdgcn_mov_dpp(int value, int control, int row_mask, int bank_mask,
                                                    bool zero_if_unbound, RAMJET_CALL_SITE) {
  return move_dpp(site, value, value, control, row_mask, bank_mask, zero_if_unbound);
}

#undef RAMJET_CALL_SITE

/// These return `base` plus the number of set bits of `mask` that belong to lanes below the caller. The first treats
/// `mask` as lanes 0 to 31, and the second as lanes 32 to 63.
RAMJET_EMULATOR_INLINE unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned base) {
  return base + static_cast<unsigned>(__builtin_popcountll(mask & ((1ULL << __lane_id()) - 1)));
}

RAMJET_EMULATOR_INLINE unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned base) {
  return base + static_cast<unsigned>(__builtin_popcountll(mask & (((1ULL << __lane_id()) - 1) >> 32)));
}

RAMJET_EMULATOR_INLINE unsigned __mbcnt_lo(unsigned mask, unsigned base) {
  return __builtin_amdgcn_mbcnt_lo(mask, base);
}
RAMJET_EMULATOR_INLINE unsigned __mbcnt_hi(unsigned mask, unsigned base) {
  return __builtin_amdgcn_mbcnt_hi(mask, base);
}

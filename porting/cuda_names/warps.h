// CUDA's warp intrinsics, on waves of 32 or 64 lanes.
//
// A 32-bit mask names the lanes of a 32-lane warp, so a wave of 64 acts as two warps. A 64-bit mask, as in HIP 6.2 and
// later, names the lanes of the whole wave. A wave runs in lock-step, so a mask is not needed for synchronisation, and
// only the vote functions read its value.
#pragma once

#include <cassert>
#include <type_traits>

#include "platform.h"

// The emulator tells the branches of a diverged wave apart by each call's source line, so the user's line is passed on.
#if !RAMJET_CUDA_NAMES_ON_EMULATOR
#define RAMJET_AND_SITE_PARAMETER
#define RAMJET_AND_SITE
#else
#define RAMJET_AND_SITE_PARAMETER \
  , ::ramjet::emulator::detail::call_site site = ::ramjet::emulator::detail::call_site::here()
#define RAMJET_AND_SITE , site
#endif

namespace ramjet::cuda_names {

/// Whether a mask covers a whole wave. A literal such as `0xffffffffUL` is 64 bits wide only by accident, so `unsigned
/// long` does not count.
template <class Mask>
constexpr bool spans_wave = std::is_same_v<Mask, unsigned long long>;

template <class Mask>
using lane_bits = std::conditional_t<spans_wave<Mask>, unsigned long long, unsigned>;

/// The width of a shuffle that was given none. A `reach` of 32 lanes or more can come only from a loop over `warpSize`,
/// so it means the whole wave.
template <class Mask>
__device__ int default_width(unsigned reach = 0) {
  return spans_wave<Mask> || reach >= 32 ? static_cast<int>(warpSize) : 32;
}

/// The bits of a whole wave's vote that belong to the caller's warp and are in `mask`.
template <class Mask>
__device__ lane_bits<Mask> own_lanes(Mask mask, unsigned long long wave) {
  const unsigned first_lane = spans_wave<Mask> ? 0 : __lane_id() & 32;
  return static_cast<lane_bits<Mask>>(wave >> first_lane) & static_cast<lane_bits<Mask>>(mask);
}

}  // namespace ramjet::cuda_names

// HIP 6.2 and later declare functions with these names, which reject 32-bit masks. The macros bypass them.
#define __activemask ramjet_active_mask
#define __all_sync ramjet_all_sync
#define __any_sync ramjet_any_sync
#define __ballot_sync ramjet_ballot_sync
#define __shfl_down_sync ramjet_shfl_down_sync
#define __shfl_sync ramjet_shfl_sync
#define __shfl_up_sync ramjet_shfl_up_sync
#define __shfl_xor_sync ramjet_shfl_xor_sync
#define __syncwarp ramjet_syncwarp

// These are static because they depend on the wave size, which on the emulator may differ between files.

template <class Mask, class T>
static __device__ auto __shfl_sync(Mask /*mask*/, T value, int source_lane, int width = 0 RAMJET_AND_SITE_PARAMETER) {
  if (width == 0) width = ramjet::cuda_names::default_width<Mask>();
  return __shfl(value, source_lane, width RAMJET_AND_SITE);
}

template <class Mask, class T>
static __device__ auto __shfl_up_sync(Mask /*mask*/, T value, unsigned distance,
                                      int width = 0 RAMJET_AND_SITE_PARAMETER) {
  [[maybe_unused]] const bool within_its_width = width != 0 || distance < 32 || ramjet::cuda_names::spans_wave<Mask>;
  assert(within_its_width && "a scan over 64 lanes needs warpSize as the width of each __shfl_up_sync");
  if (width == 0) width = ramjet::cuda_names::default_width<Mask>();
  return __shfl_up(value, distance, width RAMJET_AND_SITE);
}

template <class Mask, class T>
static __device__ auto __shfl_down_sync(Mask /*mask*/, T value, unsigned distance,
                                        int width = 0 RAMJET_AND_SITE_PARAMETER) {
  if (width == 0) width = ramjet::cuda_names::default_width<Mask>(distance);
  return __shfl_down(value, distance, width RAMJET_AND_SITE);
}

template <class Mask, class T>
static __device__ auto __shfl_xor_sync(Mask /*mask*/, T value, int lane_mask, int width = 0 RAMJET_AND_SITE_PARAMETER) {
  if (width == 0) width = ramjet::cuda_names::default_width<Mask>(static_cast<unsigned>(lane_mask));
  return __shfl_xor(value, lane_mask, width RAMJET_AND_SITE);
}

template <class Mask>
static __device__ auto __ballot_sync(Mask mask, int predicate RAMJET_AND_SITE_PARAMETER) {
  return ramjet::cuda_names::own_lanes(mask, __ballot(predicate RAMJET_AND_SITE));
}

template <class Mask>
static __device__ int __any_sync(Mask mask, int predicate RAMJET_AND_SITE_PARAMETER) {
  return __ballot_sync(mask, predicate RAMJET_AND_SITE) != 0 ? 1 : 0;
}

template <class Mask>
static __device__ int __all_sync(Mask mask, int predicate RAMJET_AND_SITE_PARAMETER) {
  return __ballot_sync(mask, predicate == 0 ? 1 : 0 RAMJET_AND_SITE) == 0 ? 1 : 0;
}

template <class Mask = unsigned>
static __device__ auto __activemask(Mask among = ~Mask{0} RAMJET_AND_SITE_PARAMETER) {
#if RAMJET_CUDA_NAMES_ON_EMULATOR
  // Unlike a ballot, this does not wait for ever for a lane that polls.
  const auto active = sync_wave(ramjet::emulator::detail::wave_operation::active_mask, site);
  return ramjet::cuda_names::own_lanes(among, active);
#else
  return __ballot_sync(among, 1);
#endif
}

template <class Mask = unsigned>
static __device__ void __syncwarp(Mask /*mask*/ = 0 RAMJET_AND_SITE_PARAMETER) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
#if !RAMJET_CUDA_NAMES_ON_EMULATOR
  __builtin_amdgcn_wave_barrier();
#else
  __builtin_amdgcn_wave_barrier(site);
#endif
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

#undef RAMJET_AND_SITE
#undef RAMJET_AND_SITE_PARAMETER

// The wave operations that cooperative groups are made of, for AMD GPUs and the emulator.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>

namespace cooperative_groups::detail {

/// A set of lanes of the caller's wave, with one bit for each.
using lane_mask = unsigned long long;

__device__ inline lane_mask lowest_bits(unsigned count) { return count >= 64 ? ~lane_mask{0} : (1ULL << count) - 1; }
__device__ inline unsigned count_of(lane_mask lanes) { return static_cast<unsigned>(__builtin_popcountll(lanes)); }
__device__ inline unsigned first_of(lane_mask lanes) { return static_cast<unsigned>(__builtin_ctzll(lanes)); }

#if __has_include(<ramjet/emulator.h>)
/// The user's line, by which the emulator tells the branches of a diverged wave apart. It is each function's last
/// parameter, and `here()` is its default.
struct call_site {
  ::ramjet::emulator::detail::source_line in_block;
  ::ramjet::emulator::detail::call_site in_wave;

  static constexpr call_site here(const char* file = __builtin_FILE(), const char* function = __builtin_FUNCTION(),
                                  int line = __builtin_LINE()) {
    return {{file, line}, {function, static_cast<unsigned>(line)}};
  }

  /// States that exactly these consecutive lanes make the call together.
  call_site among(lane_mask lanes) const {
    return {in_block, in_wave.among(static_cast<int>(first_of(lanes)), static_cast<int>(count_of(lanes)))};
  }
};

inline void block_barrier(call_site site) { __syncthreads(site.in_block); }
inline void wave_barrier(call_site site) { __builtin_amdgcn_wave_barrier(site.in_wave); }
inline lane_mask wave_ballot(bool vote, call_site site) { return __ballot(vote ? 1 : 0, site.in_wave); }

inline int read_lane(int word, unsigned lane, call_site site) {
  return __builtin_amdgcn_ds_bpermute(static_cast<int>(lane * 4), word, site.in_wave);
}

// The emulator has no cooperative launch, so no grid can be synchronised.
inline bool can_synchronise_grid() { return false; }
inline void grid_barrier() {
  ::ramjet::emulator::detail::report_misuse(
      "a kernel synchronises its grid, which needs a cooperative launch. The emulator does not support that.");
}

inline void require(bool condition, const char* rule) {
  if (!condition) ::ramjet::emulator::detail::report_misuse(rule);
}
#else
struct call_site {
  __host__ __device__ static constexpr call_site here() { return {}; }
  __device__ call_site among(lane_mask /*lanes*/) const { return {}; }
};

__device__ inline void block_barrier(call_site /*site*/) { __syncthreads(); }

__device__ inline void wave_barrier(call_site /*site*/) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

__device__ inline lane_mask wave_ballot(bool vote, call_site /*site*/) { return __ballot(vote ? 1 : 0); }

__device__ inline int read_lane(int word, unsigned lane, call_site /*site*/) {
  return __builtin_amdgcn_ds_bpermute(static_cast<int>(lane * 4), word);
}

__device__ inline bool can_synchronise_grid() { return __ockl_grid_is_valid() != 0; }

__device__ inline void require(bool condition, const char* /*rule*/) {
  if (!condition) __builtin_trap();
}

__device__ inline void grid_barrier() {
  require(can_synchronise_grid(), "only a cooperative launch can synchronise its grid");
  __ockl_grid_sync();
}
#endif

/// Returns the `value` of another lane of the wave.
template <class T>
__device__ T shuffle(T value, unsigned lane, call_site site) {
  static_assert(std::is_trivially_copyable_v<T>, "a group can shuffle only trivially copyable values");
  int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
  __builtin_memcpy(words, static_cast<const void*>(&value), sizeof(T));
  for (int& word : words) word = read_lane(word, lane, site);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

}  // namespace cooperative_groups::detail

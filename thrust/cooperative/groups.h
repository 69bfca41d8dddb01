// The thread groups `warp` and `block`, and for each of them the scan, reduction and broadcast of one value per thread,
// on which all collectives are built.
#pragma once

#include <thrust/cooperative/detail/block_scan.h>

#include <cassert>

THRUST_NS_PREFIX
namespace thrust::cooperative {

/// The number of lanes in a wave, the hardware's SIMD group: 32, or 64 on some AMD chips. Only device code sees the
/// true value. Host code must read `warpSize` from the device's properties.
constexpr int wave_size = detail::native::wave_size;

/// A logical warp: `Size` consecutive threads of one wave, where `Size` is from 1 to wave_size. Each wave is divided
/// into warps from its first lane on. If `Size` does not divide the wave size, the remaining lanes of each wave form a
/// shorter warp. The block must not end in the middle of a warp.
///
/// All threads of a warp must make the same calls. Other warps, even in the same wave, may do something else.
template <int Size = 32>
class RAMJET_BY_WAVE warp {
  static constexpr bool is_possible = Size >= 1 && Size <= wave_size;
  static_assert(is_possible,
                "a warp has from 1 to wave_size threads: 32, or 64 on some AMD chips; use block<N> for more");

 public:
  using lanes = detail::native::lanes<(is_possible ? Size : 1)>;

  /// The index of the calling thread in its warp.
  __device__ static int thread_rank() { return lanes::rank(); }
  /// The number of threads in the caller's warp.
  __device__ static int size() { return lanes::size(); }

  /// The index of the caller's warp in its block. The shorter warps are counted too.
  __device__ static int meta_group_rank() {
    constexpr int per_wave = (wave_size + lanes::capacity - 1) / lanes::capacity;
    return detail::native::rank_in_block() / wave_size * per_wave + lanes::in_wave() / lanes::capacity;
  }

  /// Synchronises the warp's threads, and makes the writes of each visible to the others.
  __device__ static void sync() { lanes::sync(); }
};

/// A whole thread block, which must have been launched with exactly `Size` threads, at most 1024, in any shape. Threads
/// are ranked by x, then y, then z. All of them must make the same calls.
template <int Size>
class block {
  static constexpr bool is_possible = Size >= 1 && Size <= 1024;
  static_assert(is_possible, "a block has from 1 to 1024 threads");

 public:
  static constexpr int threads = is_possible ? Size : 1;

  /// The linear index of the calling thread in the block.
  __device__ static int thread_rank() { return detail::native::rank_in_block(); }
  /// The number of threads in the block.
  __device__ static constexpr int size() { return threads; }
  /// Synchronises the block's threads, and makes the writes of each visible to the others.
  __device__ static void sync() { __syncthreads(); }
};

}  // namespace thrust::cooperative

namespace thrust::detail::native {

template <int Size>
__device__ void check_group([[maybe_unused]] cooperative::warp<Size> group) {
  assert(rank_in_block() - group.thread_rank() + group.size() <= threads_in_block() &&
         "the block ends within a warp<N>");
}

template <int Size>
__device__ void check_group(cooperative::block<Size> /*group*/) {
  assert(threads_in_block() == Size && "the block was not launched with the N threads of its block<N>");
}

// In scan_group and reduce_group, only the first `count` threads have a value, and `count` is at least 1.

template <int Size, class T, class Op>
__device__ scanned<T> scan_group(cooperative::warp<Size> group, const slot<T>& value, int count, const Op& op) {
  native::check_group(group);
  return native::scan_lanes<typename cooperative::warp<Size>::lanes>(value, count, op);
}

template <int Size, class T, class Op>
__device__ slot<T> reduce_group(cooperative::warp<Size> group, const slot<T>& value, int count, const Op& op) {
  native::check_group(group);
  return native::reduce_in_warp<typename cooperative::warp<Size>::lanes, true>(value, count, op);
}

template <int Size, class T>
__device__ slot<T> broadcast_in_group(cooperative::warp<Size> group, const slot<T>& value, int rank) {
  native::check_group(group);
  return native::shuffle<typename cooperative::warp<Size>::lanes>(value, rank);
}

template <int Size, class T, class Op>
RAMJET_USES_SHARED scanned<T> scan_group(cooperative::block<Size> group, const slot<T>& value, int count,
                                         const Op& op) {
  using scanner = block_scan<cooperative::block<Size>::threads, T>;
  native::check_group(group);
  return scanner::scan(native::shared_storage<typename scanner::storage>(), value, count, op, ignore_total());
}

/// Returns the `value` of thread `rank` in every thread. The block must synchronise between two calls.
template <class T>
RAMJET_USES_SHARED slot<T> broadcast_through_shared(const slot<T>& value, int rank) {
  auto& shared = native::shared_storage<shared_array<slot<T>, 1>>();
  if (rank_in_block() == rank) shared[0] = value;
  __syncthreads();
  return shared[0];
}

template <int Size, class T, class Op>
RAMJET_USES_SHARED slot<T> reduce_group(cooperative::block<Size> group, const slot<T>& value, int count, const Op& op) {
  using reducer = block_reduce<cooperative::block<Size>::threads, T>;
  native::check_group(group);
  auto& shared = native::shared_storage<typename reducer::storage, reducer>();
  if constexpr (reducer::fits_one_load) {
    // The barrier comes before the reduction and not after it, so that warps that ignore the sum can exit early.
    __syncthreads();
    return reducer::template reduce<true>(shared, value, count, op);
  } else {
    return native::broadcast_through_shared(reducer::reduce(shared, value, count, op), 0);
  }
}

template <int Size, class T>
RAMJET_USES_SHARED slot<T> broadcast_in_group(cooperative::block<Size> group, const slot<T>& value, int rank) {
  native::check_group(group);
  __syncthreads();
  return native::broadcast_through_shared(value, rank);
}

template <class Group>
using group_check_t = decltype(native::check_group(std::declval<Group>()));

/// Enables a collective only if its first argument is a group, so that it never competes with the Thrust algorithm of
/// the same name.
template <class Group>
using if_group = std::enable_if_t<is_detected_v<group_check_t, Group>, int>;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

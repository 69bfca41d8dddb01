// The block-wide scan and reduction behind cooperative::block, cub::BlockScan and cub::BlockReduce.
//
// They take one value per thread, in a block of any size and shape. Only the first `count` threads have a value, but
// every thread of the block must make the call.
#pragma once

#include <thrust/cooperative/detail/block.h>

#include <numeric>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The `on_total` callback of a block_scan that needs none.
struct ignore_total {
  template <class T>
  __device__ void operator()(const slot<T>& /*total*/) const {}
};

/// A raking scan. The threads store partial sums ("parts") in shared memory, and the first warp scans them, with
/// `parts_per_lane` consecutive parts in each lane. One part per thread takes the fewest instructions. In a large
/// block, or with large values, that would give each lane too many, so each warp then scans first and stores one part.
///
/// Consecutive calls may share a storage with no barrier between them, because outside the two barriers in `scan` a
/// part is accessed only by the thread or warp that stores it.
template <int Threads, class T>
class block_scan {
  using warp = lanes<warp_size>;
  static constexpr bool part_is_thread = Threads <= 256 && Threads * sizeof(T) <= 2048;
  static constexpr int threads_per_part = part_is_thread ? 1 : warp_size;
  static constexpr int max_parts = (Threads + threads_per_part - 1) / threads_per_part;
  static constexpr int parts_per_lane = (max_parts + warp_size - 1) / warp_size;
  // One slot of padding follows this many parts, so that neither the stores nor the raking have bank conflicts.
  static constexpr int padding_period = std::lcm(parts_per_lane, sizeof(T) == 8 ? 16 : 32);

  __device__ static unsigned padded_index(int part) {
    return static_cast<unsigned>(part) + static_cast<unsigned>(part) / padding_period;
  }

 public:
  struct storage {
    shared_array<slot<T>, max_parts + max_parts / padding_period> parts;
    shared_array<slot<T>, 1> total;
  };

  /// Scans `value` across the block. The first warp calls `on_total(block_total)` before any thread returns.
  template <class Op, class OnTotal>
  RAMJET_USES_SHARED static scanned<T> scan(storage& shared, const slot<T>& value, int count, const Op& op,
                                            OnTotal on_total) {
    const int rank = rank_in_block();
    const int part = rank / threads_per_part;
    slot<T>& own = shared.parts.data()[padded_index(part)];
    const int lanes_with_values = valid_count(count, part * warp_size, warp_size);
    scanned<T> result{value, value, value};
    if constexpr (part_is_thread) {
      own = value;
    } else {
      result.inclusive = native::scan_in_warp<warp>(value, lanes_with_values, op);
      result.before = native::shuffle_up<warp>(result.inclusive, 1);
      warp::sync();
      if (warp::rank() + 1 == lanes_with_values) own = result.inclusive;
    }
    __syncthreads();
    if (rank < warp_size) scan_parts(shared, (count + threads_per_part - 1) / threads_per_part, op, on_total);
    __syncthreads();

    result.total = shared.total[0];
    if (part > 0 && (count == Threads || rank < count)) {
      const slot<T> earlier = own;
      result.inclusive.set(op(earlier.value, result.inclusive.value));
      result.before.set(part_is_thread || warp::rank() == 0 ? earlier.value : op(earlier.value, result.before.value));
    }
    return result;
  }

 private:
  /// Run by the first warp. Replaces each part except the first with its exclusive prefix, and stores the total.
  template <class Op, class OnTotal>
  __device__ THRUST_FORCEINLINE static void scan_parts(storage& shared, int count, const Op& op,
                                                       [[maybe_unused]] OnTotal on_total) {
    const int lane = warp::rank();
    const int size = count == parts_per_lane * warp_size ? parts_per_lane
                                                         : valid_count(count, lane * parts_per_lane, parts_per_lane);
    slot<T>* const own = shared.parts.data() + (size > 0 ? padded_index(lane * parts_per_lane) : 0);
    slot<T> sums[parts_per_lane];
    RAMJET_UNROLL
    for (int i = 0; i < parts_per_lane; ++i) {
      if (i > 0) sums[i] = sums[i - 1];
      if (i >= size) continue;
      const slot<T> part = own[i];
      sums[i].set(i == 0 ? part.value : op(sums[i].value, part.value));
    }
    const int raking_lanes = (count + parts_per_lane - 1) / parts_per_lane;
    const slot<T> inclusive = native::scan_in_warp<warp>(sums[parts_per_lane - 1], raking_lanes, op);
    const slot<T> before = native::exclusive_from_inclusive<warp, Op>(inclusive, sums[parts_per_lane - 1]);
    if (size > 0) own[0] = before;
    // If the exclusive prefix came from a subtraction, lane 0 has the identity 0 and needs no special case.
    const bool has_before = lane > 0 || can_subtract_v<T, Op>;
    RAMJET_UNROLL
    for (int i = 1; i < parts_per_lane; ++i) {
      if (i >= size) continue;
      own[i] = has_before ? slot<T>(op(before.value, sums[i - 1].value)) : sums[i - 1];
    }
    if (lane == raking_lanes - 1) shared.total[0] = inclusive;
    if constexpr (!std::is_same_v<OnTotal, ignore_total>) on_total(native::shuffle<warp>(inclusive, raking_lanes - 1));
  }
};

/// Each warp reduces its values and stores the sum in shared memory, and those sums are then reduced. The block must
/// synchronise before it uses the storage again.
template <int Threads, class T>
class block_reduce {
  using warp = lanes<warp_size>;
  static constexpr int warps = (Threads + warp_size - 1) / warp_size;

 public:
  using storage = shared_array<slot<T>, warps>;

  /// Whether one vector load reads the sums of all warps, which makes it cheap for every thread to add them up.
  static constexpr bool fits_one_load = warps * sizeof(T) <= 16;

  /// Returns the sum in the first thread, or with `InAllThreads` in every thread.
  template <bool InAllThreads = false, class Op>
  RAMJET_USES_SHARED static slot<T> reduce(storage& shared, const slot<T>& value, int count, const Op& op) {
    const int own = rank_in_block() / warp_size;
    const int lanes_with_values =
        count == warps * warp_size ? warp_size : valid_count(count, own * warp_size, warp_size);
    slot<T> sum = native::reduce_in_warp<warp>(value, lanes_with_values, op);
    if (warp::rank() == 0) shared[own] = sum;
    __syncthreads();

    const int used = warps_for(count, warp_size);
    if (!InAllThreads && own > 0) return sum;
    if constexpr (InAllThreads || warps <= 8) {
      sum = shared[0];
      RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 8)
      for (int other = 1; other < warps; ++other) {
        if (other < used) sum.set(op(sum.value, shared[other].value));
      }
    } else {
      sum = native::reduce_in_warp<warp>(native::item_of_lane(shared, warp::rank(), used), used, op);
    }
    return sum;
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// The scan and the reduction of one value a thread, in a block of any size and shape.
//
// The first `count` threads have a value, and every thread of the block must make the call.
#pragma once

#include <thrust/cooperative/detail/block.h>

#include <numeric>

namespace thrust::detail::native {

struct ignore_total {
  template <class T>
  __device__ void operator()(const slot<T>& /*total*/) const {}
};

/// The first warp scans the parts that all have left in shared memory, a run of them a lane. That takes the fewest
/// instructions if each thread leaves its own value. Where those would make the runs long, each warp leaves its sum.
///
/// Calls may follow each other on one storage: outside the two barriers, a part is touched only by those who left it.
template <int Threads, class T>
class block_scan {
  using warp = lanes<warp_size>;
  static constexpr bool part_is_thread = Threads <= 256 && Threads * sizeof(T) <= 2048;
  static constexpr int threads_per_part = part_is_thread ? 1 : warp_size;
  static constexpr int max_parts = (Threads + threads_per_part - 1) / threads_per_part;
  static constexpr int parts_per_lane = (max_parts + warp_size - 1) / warp_size;
  // A gap follows each so many parts. Then neither neighbouring threads nor the lanes' runs meet in a bank.
  static constexpr int padding_period = std::lcm(parts_per_lane, sizeof(T) == 8 ? 16 : 32);

  __device__ static unsigned padded_index(int part) {
    return static_cast<unsigned>(part) + static_cast<unsigned>(part) / padding_period;
  }

 public:
  struct storage {
    shared_array<slot<T>, max_parts + max_parts / padding_period> parts;
    shared_array<slot<T>, 1> total;
  };

  /// The first warp calls `on_total(sum of the block)` before any thread returns.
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
  /// Replaces each part but the first by the sum of those before it, and stores the sum of all.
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
    // Taking a sum away again leaves 0 in the first lane, which needs no case of its own then.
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

/// Each warp leaves its sum in shared memory. Before the storage is used again, the block must pass a barrier.
template <int Threads, class T>
class block_reduce {
  using warp = lanes<warp_size>;
  static constexpr int warps = (Threads + warp_size - 1) / warp_size;

 public:
  using storage = shared_array<slot<T>, warps>;

  /// Whether one load brings a thread the sums of all warps.
  static constexpr bool fits_one_load = warps * sizeof(T) <= 16;

  /// The sum, in the first thread, or with `Everywhere` in all.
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

// Block-wide scans and reductions for the native kernels, built from one partial sum per warp.
//
// The block is one-dimensional, and every thread must make each call. Here and in all kernels, a "sum" is the result of
// the caller's operator, whatever that computes.
#pragma once

#include <thrust/cooperative/detail/warp.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Uninitialised storage for `Count` objects, since a `__shared__` variable cannot have a constructor. It is aligned
/// for 16-byte vector accesses.
template <class T, int Count>
struct shared_array {
  alignas(alignof(T) > 16 ? alignof(T) : 16) unsigned char bytes[sizeof(T) * Count];

  [[nodiscard]] __device__ T* data() { return reinterpret_cast<T*>(bytes); }
  __device__ T& operator[](int index) { return data()[index]; }
};

/// A kernel's one shared variable for this pair of types, however many calls use it. `Purpose` keeps apart users of the
/// same `Storage` type that must not share it.
///
/// Use it for shared memory that a lambda accesses. The lambda then captures a reference, whereas one that names a
/// `__shared__` variable would have to be RAMJET_USES_SHARED itself.
template <class Storage, class Purpose = void>
RAMJET_USES_SHARED Storage& shared_storage() {
  __shared__ Storage storage;
  return storage;
}

/// The number of valid items in the slice [first, first + capacity) of a tile that has `tile_size` items.
__device__ inline int valid_count(int tile_size, int first, int capacity) {
  return tile_size <= first ? 0 : native::lesser(tile_size - first, capacity);
}

/// The number of warps that hold at least one of `size` items, if each can hold `items_per_warp`.
__device__ inline int warps_for(int size, int items_per_warp) { return (size + items_per_warp - 1) / items_per_warp; }

/// Returns `items[lane]`, or `items[0]` for a lane past `count`. It selects the index and not the value, because
/// selecting between two values causes register spills on AMD GPUs.
template <class T, int Count>
__device__ slot<T> item_of_lane(shared_array<slot<T>, Count>& items, int lane, int count) {
  return items[lane < count ? lane : 0];
}

/// One warp replaces the first `warps` totals with their exclusive prefixes; prefix_of_warp explains the carry.
template <int MaxWarps, class T, class Op, class CarryFor>
__device__ void scan_warp_totals(shared_array<slot<T>, MaxWarps>& shared, int warps, const Op& op, bool has_carry,
                                 const CarryFor& carry_for) {
  const int lane = lane_index();
  const slot<T> inclusive = native::scan_in_warp(native::item_of_lane(shared, lane, warps), warps, op);
  const slot<T> carry = native::shuffle(carry_for(native::shuffle(inclusive, warps - 1)), 0);
  slot<T> prefix = native::shuffle_up(inclusive, 1);
  if (lane == 0) prefix = carry;
  if (lane > 0 && lane < warps && has_carry) prefix.set(op(carry.value, prefix.value));
  kernel_warp::sync();  // Idle lanes read shared[0] too, and must do so before lane 0 overwrites it.
  if (lane < warps) shared[lane] = prefix;
}

/// Returns the exclusive prefix of the caller's warp. Lane 0 of each of the first `warps` warps supplies that warp's
/// `total`.
///
/// All lanes of the first warp call `carry_for(block_total)`. If `has_carry` is true, what that returns in lane 0 is
/// the prefix of the whole block, and is included in every result. Otherwise the first warp's result holds no value.
template <int MaxWarps, class T, class Op, class CarryFor>
RAMJET_USES_SHARED slot<T> prefix_of_warp(const slot<T>& total, int warps, const Op& op, bool has_carry,
                                          CarryFor carry_for) {
  __shared__ shared_array<slot<T>, MaxWarps> shared;
  if (lane_index() == 0) shared[warp_index()] = total;
  __syncthreads();
  if (warp_index() == 0) native::scan_warp_totals(shared, warps, op, has_carry, carry_for);
  __syncthreads();
  return shared[warp_index()];
}

struct add {
  template <class Integer>
  __device__ Integer operator()(Integer a, Integer b) const {
    return a + b;
  }
};

/// The block-wide exclusive sum of one `count` per thread. It has one barrier, and another must come before it is
/// called again with the same types.
template <int Threads, class Integer>
RAMJET_USES_SHARED Integer exclusive_sum_in_block(Integer count) {
  __shared__ Integer in_warp[Threads / warp_size];
  const Integer inclusive = native::scan_in_warp(slot<Integer>(count), warp_size, add()).value;
  if (lane_index() == warp_size - 1) in_warp[warp_index()] = inclusive;
  __syncthreads();
  const Integer earlier = lane_index() < warp_index() ? in_warp[lane_index()] : 0;
  return native::reduce_in_warp<kernel_warp, true>(slot<Integer>(earlier), warp_size, plus<Integer>()).value +
         inclusive - count;
}

/// Returns, in every thread, the number of threads whose `vote` is true. It replaces __syncthreads_count, which HIP 5.2
/// cannot compile for gfx1030 without optimisation.
template <int Warps>
RAMJET_USES_SHARED int count_votes(bool vote) {
  __shared__ int in_warp[Warps];
  const int votes = count_bits(ballot(vote));
  if (lane_index() == 0) in_warp[warp_index()] = votes;
  __syncthreads();
  int count = 0;
  for (const int part : in_warp) count += part;
  __syncthreads();
  return count;
}

/// Reduces the `total` in lane 0 of each of the first `warps` warps. Only thread 0 gets the result.
template <int MaxWarps, class T, class Op>
RAMJET_USES_SHARED slot<T> reduce_warp_totals(const slot<T>& total, int warps, const Op& op) {
  __shared__ shared_array<slot<T>, MaxWarps> shared;
  if (lane_index() == 0) shared[warp_index()] = total;
  __syncthreads();
  if (warp_index() != 0) return total;
  return native::reduce_in_warp(native::item_of_lane(shared, lane_index(), warps), warps, op);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

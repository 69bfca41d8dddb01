// Scans and reductions across the warps of a block. Every thread of the block must call them.
#pragma once

#include <thrust/cooperative/detail/warp.h>

namespace thrust::detail::native {

/// Room for `Count` objects in shared memory, which cannot run constructors.
template <class T, int Count>
struct shared_array {
  alignas(alignof(T) > 16 ? alignof(T) : 16) unsigned char bytes[sizeof(T) * Count];

  [[nodiscard]] __device__ T* data() { return reinterpret_cast<T*>(bytes); }
  __device__ T& operator[](int index) { return data()[index]; }
};

/// How many of a tile's items fall to the part of `capacity` items that begins at `first`.
__device__ inline int valid_count(int tile_size, int first, int capacity) {
  return tile_size <= first ? 0 : native::lesser(tile_size - first, capacity);
}

/// How many warps hold some of `size` items, if each holds `items_per_warp`.
__device__ inline int warps_for(int size, int items_per_warp) { return (size + items_per_warp - 1) / items_per_warp; }

/// The lane's item, or the first if it has none. A choice between values, not indices, would cost AMD scratch memory.
template <class T, int Count>
__device__ slot<T> item_of_lane(shared_array<slot<T>, Count>& items, int lane, int count) {
  return items[lane < count ? lane : 0];
}

/// The sum of all that comes before the caller's warp, given lane 0's `total` from each of the first `warps` warps.
///
/// The first warp calls `carry_for(sum of the block)`, with the sum in every lane. If `has_carry`, lane 0 gets back
/// from that call what comes before the block. If not, the first warp's result is empty.
template <int MaxWarps, class T, class Op, class CarryFor>
RAMJET_USES_SHARED slot<T> prefix_of_warp(const slot<T>& total, int warps, const Op& op, bool has_carry,
                                          CarryFor carry_for) {
  __shared__ shared_array<slot<T>, MaxWarps> shared;
  const int lane = lane_index();
  if (lane == 0) shared[warp_index()] = total;
  __syncthreads();
  if (warp_index() == 0) {
    const slot<T> inclusive = native::scan_in_warp(native::item_of_lane(shared, lane, warps), warps, op);
    const slot<T> carry = native::shuffle(carry_for(native::shuffle(inclusive, warps - 1)), 0);
    slot<T> prefix = native::shuffle_up(inclusive, 1);
    if (lane == 0) prefix = carry;
    if (lane > 0 && lane < warps && has_carry) prefix.set(op(carry.value, prefix.value));
    kernel_warp::sync();  // The idle lanes have read the first total too.
    if (lane < warps) shared[lane] = prefix;
  }
  __syncthreads();
  return shared[warp_index()];
}

struct add {
  template <class Integer>
  __device__ Integer operator()(Integer a, Integer b) const {
    return a + b;
  }
};

/// The sum of the counts of all threads before the caller.
template <int Threads, class Integer>
RAMJET_USES_SHARED Integer exclusive_sum_in_block(Integer count) {
  constexpr int warps = Threads / warp_size;
  const slot<Integer> inclusive = native::scan_in_warp(slot<Integer>(count), warp_size, add());
  const auto nothing = [](const slot<Integer>& /*total*/) { return slot<Integer>(0); };
  const slot<Integer> prefix =
      native::prefix_of_warp<warps>(native::shuffle(inclusive, warp_size - 1), warps, add(), true, nothing);
  return prefix.value + inclusive.value - count;
}

/// How many threads of the block vote yes. HIP 5.2's __syncthreads_count does not compile for gfx1030 unoptimised.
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

/// In thread 0, the sum of lane 0's `total` from each of the first `warps` warps.
template <int MaxWarps, class T, class Op>
RAMJET_USES_SHARED slot<T> reduce_warp_totals(const slot<T>& total, int warps, const Op& op) {
  __shared__ shared_array<slot<T>, MaxWarps> shared;
  if (lane_index() == 0) shared[warp_index()] = total;
  __syncthreads();
  if (warp_index() != 0) return total;
  return native::reduce_in_warp(native::item_of_lane(shared, lane_index(), warps), warps, op);
}

}  // namespace thrust::detail::native

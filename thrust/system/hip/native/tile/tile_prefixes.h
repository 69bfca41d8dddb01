// The decoupled look-back of the single-pass kernels, which gives each tile the sum of all earlier tiles.
#pragma once

#include <thrust/system/hip/native/tile/kernel_state.h>
#include <thrust/system/hip/native/tile/tile.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Claims one of `tiles` tiles for the block.
RAMJET_USES_SHARED std::size_t claim_next_tile(const kernel_state& state, std::size_t tiles) {
  __shared__ std::size_t ticket;
  if (state.words == nullptr) return 0;
  if (thread_index() == 0) {
    ticket = state.draw_ticket();
    if (ticket + 1 == tiles) state.reset_tickets();
  }
  __syncthreads();
  return ticket;
}

/// The look-back state: a 32-way tree of sums in global memory. It holds the total of each tile, the total of each
/// group of 32 tiles, and the inclusive prefix of each supergroup of 32 groups. A tile's prefix is the sum of at most
/// 63 entries. Which entries those are does not depend on timing, so floating-point results are reproducible.
template <class T>
class tile_prefixes {
 public:
  /// The size of the kernel_state that the constructor needs.
  static std::size_t words_for(std::size_t tiles) {
    return tiles <= 1 ? 0 : kernel_state::words_for<T>(tiles + tiles / fan_in + tiles / (fan_in * fan_in));
  }

  tile_prefixes(const kernel_state& state, std::size_t tiles) : state_(state), tiles_(tiles) {}

  /// Claims the block's only tile. Every thread must call it.
  [[nodiscard]] RAMJET_USES_SHARED std::size_t claim_tile() const { return claim_next_tile(state_, tiles_); }

  [[nodiscard]] __device__ bool is_last(std::size_t tile) const { return tile + 1 == tiles_; }

  /// Publishes the tile's total, waits for the earlier tiles, and returns the exclusive prefix of the caller's warp in
  /// the whole range. That holds no value in the first warp of tile 0. Every thread of the block must call it, with the
  /// arguments that prefix_of_warp describes.
  template <int MaxWarps, class Op>
  RAMJET_USES_SHARED slot<T> before_warp(std::size_t tile, const slot<T>& warp_total, int warps, const Op& op) const {
    return native::prefix_of_warp<MaxWarps>(warp_total, warps, op, tile > 0, [&](const slot<T>& total) {
      return state_.words == nullptr ? total : publish_and_wait(tile, total, op);
    });
  }

 private:
  static constexpr std::size_t fan_in = warp_size;

  /// One whole warp calls it, and lane 0 gets the tile's exclusive prefix. Each sum is published as soon as its own
  /// inputs are ready and before any other wait; otherwise the tiles would wait for one another in a serial chain.
  template <class Op>
  __device__ slot<T> publish_and_wait(std::size_t tile, const slot<T>& total, const Op& op) const {
    const auto lane = static_cast<std::size_t>(lane_index());
    const std::size_t group = tile / fan_in;
    const std::size_t supergroup = group / fan_in;
    const std::size_t groups_at = tiles_;
    const std::size_t supergroups_at = tiles_ + tiles_ / fan_in;
    if (lane == 0) state_.publish(tile, total);

    // "Near" entries are the earlier tiles of this group. "Far" entries are the previous supergroup's prefix and the
    // earlier groups of this supergroup. Each lane reads at most one of each.
    const std::size_t near_count = tile % fan_in;
    const std::size_t supergroup_count = supergroup > 0 ? 1 : 0;
    const std::size_t far_count = supergroup_count + group % fan_in;
    const std::size_t far_index = lane < supergroup_count ? supergroups_at + supergroup - 1
                                                          : groups_at + supergroup * fan_in + lane - supergroup_count;
    published_sum<T> near_sum(state_, group * fan_in + lane, lane < near_count);
    published_sum<T> far_sum(state_, far_index, lane < far_count);

    const slot<T> near = native::reduce_in_warp(near_sum.wait(), static_cast<int>(near_count), op);
    const bool ends_group = lane == 0 && near_count == fan_in - 1;
    slot<T> group_total = total;
    if (ends_group) {
      group_total.set(op(near.value, total.value));
      state_.publish(groups_at + group, group_total);
    }

    const slot<T> far = native::reduce_in_warp(far_sum.wait(), static_cast<int>(far_count), op);
    if (ends_group && group % fan_in == fan_in - 1)
      state_.publish(supergroups_at + supergroup, slot<T>(op(far.value, group_total.value)));
    if (lane > 0 || far_count == 0) return near;
    return near_count == 0 ? far : slot<T>(op(far.value, near.value));
  }

  kernel_state state_;
  std::size_t tiles_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

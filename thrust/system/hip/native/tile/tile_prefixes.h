// The decoupled look-back of the single-pass kernels, which gives each tile the sum of all earlier tiles.
#pragma once

#include <thrust/system/hip/native/tile/published_sum.h>
#include <thrust/system/hip/native/tile/tile.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Claims the next tile from an atomic counter. Blocks may start in any order, so the block index will not do: this
/// way, every earlier tile that a block waits for belongs to a block that is already running. A null `counter` means
/// that there is only one tile.
RAMJET_USES_SHARED std::size_t claim_next_tile(state_word* counter) {
  __shared__ state_word ticket;
  if (counter == nullptr) return 0;
  if (thread_index() == 0) ticket = atomicAdd(counter, state_word{1});
  __syncthreads();
  return static_cast<std::size_t>(ticket);
}

/// The tile counter has a cache line to itself.
inline constexpr std::size_t state_header_words = 16;

/// A call that waits borrows state that earlier kernels have left ready, which saves it the launch that would zero it.
/// It is a header and two trees of this size.
inline constexpr unsigned reusable_tree_words = RAMJET_ON_EMULATOR ? 32 : 2048;

/// The look-back state: a 32-way tree of sums in global memory. It holds the total of each tile, the total of each
/// group of 32 tiles, and the inclusive prefix of each supergroup of 32 groups. A tile's prefix is the sum of at most
/// 63 entries. Which entries those are does not depend on timing, so floating-point results are reproducible.
template <class T>
class tile_prefixes {
 public:
  /// The number of words of zeroed memory that the constructor needs.
  static std::size_t words_for(std::size_t tiles) {
    return tiles <= 1 ? 0 : header_words + (tiles + tiles / fan_in + tiles / (fan_in * fan_in)) * words_of<T>::count;
  }

  /// `state` is zeroed temporary storage, or the call's reusable state if `is_reusable` is true.
  tile_prefixes(state_word* state, std::size_t tiles, bool is_reusable)
      : state_(state), tiles_(tiles), is_reusable_(is_reusable) {}

  /// Claims the block's only tile. Every thread must call it, on a copy that it then uses for the look-back.
  ///
  /// In reusable state, the counter's high half tells which of two trees is zeroed. The block with the last tile sets
  /// the counter up for the next kernel, and zeroes the other tree for it.
  template <int Threads>
  [[nodiscard]] RAMJET_USES_SHARED std::size_t claim_tile() {
    const state_word ticket = claim_next_tile(state_);
    if (!is_reusable_) return ticket;
    const auto tree = static_cast<unsigned>(ticket >> 32);
    const auto tile = static_cast<unsigned>(ticket);
    if (is_last(tile)) {
      if (thread_index() == 0) store_relaxed(state_, state_word{1 - tree} << 32);
      state_word* const other = state_ + header_words + (1 - tree) * reusable_tree_words;
      for (unsigned i = threadIdx.x; i < reusable_tree_words; i += Threads) other[i] = 0;
    }
    state_ += tree * reusable_tree_words;
    return tile;
  }

  [[nodiscard]] __device__ bool is_last(std::size_t tile) const { return tile + 1 == tiles_; }

  /// Publishes the tile's total, waits for the earlier tiles, and returns the exclusive prefix of the caller's warp in
  /// the whole range. That holds no value in the first warp of tile 0. Every thread of the block must call it, with the
  /// arguments that prefix_of_warp describes.
  template <int MaxWarps, class Op>
  RAMJET_USES_SHARED slot<T> before_warp(std::size_t tile, const slot<T>& warp_total, int warps, const Op& op) const {
    return native::prefix_of_warp<MaxWarps>(warp_total, warps, op, tile > 0, [&](const slot<T>& total) {
      return state_ == nullptr ? total : publish_and_wait(tile, total, op);
    });
  }

 private:
  static constexpr std::size_t fan_in = warp_size;
  static constexpr std::size_t header_words = state_header_words;

  [[nodiscard]] __device__ state_word* entry(std::size_t index) const {
    return state_ + header_words + index * words_of<T>::count;
  }

  /// One whole warp calls it, and lane 0 gets the tile's exclusive prefix. Each sum is published as soon as its own
  /// inputs are ready and before any other wait; otherwise the tiles would wait for one another in a serial chain.
  template <class Op>
  __device__ slot<T> publish_and_wait(std::size_t tile, const slot<T>& total, const Op& op) const {
    const auto lane = static_cast<std::size_t>(lane_index());
    const std::size_t group = tile / fan_in;
    const std::size_t supergroup = group / fan_in;
    const std::size_t groups_at = tiles_;
    const std::size_t supergroups_at = tiles_ + tiles_ / fan_in;
    if (lane == 0) published_sum<T>::publish(entry(tile), total);

    // "Near" entries are the earlier tiles of this group. "Far" entries are the previous supergroup's prefix and the
    // earlier groups of this supergroup. Each lane reads at most one of each.
    const std::size_t near_count = tile % fan_in;
    const std::size_t supergroup_count = supergroup > 0 ? 1 : 0;
    const std::size_t far_count = supergroup_count + group % fan_in;
    const std::size_t far_index = lane < supergroup_count ? supergroups_at + supergroup - 1
                                                          : groups_at + supergroup * fan_in + lane - supergroup_count;
    published_sum<T> near_sum(lane < near_count ? entry(group * fan_in + lane) : nullptr);
    published_sum<T> far_sum(lane < far_count ? entry(far_index) : nullptr);

    const slot<T> near = native::reduce_in_warp(near_sum.wait(), static_cast<int>(near_count), op);
    const bool ends_group = lane == 0 && near_count == fan_in - 1;
    slot<T> group_total = total;
    if (ends_group) {
      group_total.set(op(near.value, total.value));
      published_sum<T>::publish(entry(groups_at + group), group_total);
    }

    const slot<T> far = native::reduce_in_warp(far_sum.wait(), static_cast<int>(far_count), op);
    if (ends_group && group % fan_in == fan_in - 1)
      published_sum<T>::publish(entry(supergroups_at + supergroup), slot<T>(op(far.value, group_total.value)));
    if (lane > 0 || far_count == 0) return near;
    return near_count == 0 ? far : slot<T>(op(far.value, near.value));
  }

  state_word* state_;
  std::size_t tiles_;
  bool is_reusable_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

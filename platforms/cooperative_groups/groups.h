// Cooperative groups: the grid, the block, tiles and coalesced groups, and the functions that make them.
#pragma once

#include "lanes.h"

#define RAMJET_SITE detail::call_site site = detail::call_site::here()

namespace cooperative_groups {

/// A block, or some lanes of one wave.
class thread_group {
 public:
  __device__ unsigned thread_rank() const { return rank_; }
  __device__ unsigned num_threads() const { return size_; }
  __device__ unsigned size() const { return size_; }
  __device__ static bool is_valid() { return true; }

  __device__ void sync(RAMJET_SITE) const {
    if (lanes_ == 0) {
      detail::block_barrier(site);
    } else {
      detail::wave_barrier(narrowed(site));
    }
  }

 protected:
  /// Describes the caller's block.
  __device__ thread_group()
      : rank_((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x),
        size_(blockDim.x * blockDim.y * blockDim.z) {}

  /// Describes any set of lanes that includes the caller's.
  __device__ explicit thread_group(detail::lane_mask lanes)
      : rank_(detail::count_of(lanes & detail::lowest_bits(__lane_id()))),
        size_(detail::count_of(lanes)),
        lanes_(lanes),
        is_tile_(false) {}

  /// Describes the caller's tile, if `parent` is cut into tiles of `size` threads.
  __device__ thread_group(const thread_group& parent, unsigned size) : rank_(parent.rank_ % size), size_(size) {
    detail::require((size & (size - 1)) == 0 && size <= static_cast<unsigned>(warpSize),
                    "the size of a tile must be a power of two, and at most the wave size.");
    if (parent.is_tile_) {
      lanes_ = detail::lowest_bits(size) << (__lane_id() - rank_);
      return;
    }
    const unsigned first = parent.rank_ - rank_;
    const unsigned end = first + size < parent.size_ ? parent.lane_of(first + size) : 64;
    *this = thread_group(parent.lanes_ & detail::lowest_bits(end) & ~detail::lowest_bits(parent.lane_of(first)));
  }

  __device__ detail::call_site narrowed(detail::call_site site) const { return is_tile_ ? site.among(lanes_) : site; }

  /// Returns the lane that the thread of this rank has in the wave.
  __device__ unsigned lane_of(unsigned rank) const {
    if (is_tile_) return __lane_id() - rank_ + rank;
    detail::lane_mask rest = lanes_;
    for (unsigned skipped = 0; skipped < rank; ++skipped) rest &= rest - 1;
    return detail::first_of(rest);
  }

  unsigned rank_;
  unsigned size_;
  detail::lane_mask lanes_ = 0;  // Empty for a block.
  bool is_tile_ = true;          // Whether the ranks belong to consecutive lanes, as a block's do.

 private:
  friend __device__ thread_group tiled_partition(const thread_group& parent, unsigned size);
};

/// All threads of the caller's block.
class thread_block : public thread_group {
 public:
  __device__ static dim3 group_index() { return blockIdx; }
  __device__ static dim3 thread_index() { return threadIdx; }
  __device__ static dim3 dim_threads() { return blockDim; }
  __device__ static dim3 group_dim() { return blockDim; }
  __device__ static unsigned thread_rank() { return thread_block().rank_; }
  __device__ static unsigned num_threads() { return thread_block().size_; }
  __device__ static unsigned size() { return num_threads(); }
  __device__ static void sync(RAMJET_SITE) { detail::block_barrier(site); }

 private:
  __device__ thread_block() {}  // NOLINT(modernize-use-equals-default): that would make the class an aggregate.
  friend __device__ thread_block this_thread_block();
};

/// All threads of the launch. `sync` needs a cooperative launch.
class grid_group {
 public:
  __device__ static dim3 block_index() { return blockIdx; }
  __device__ static dim3 dim_blocks() { return gridDim; }
  __device__ static dim3 group_dim() { return gridDim; }
  __device__ static unsigned long long num_blocks() { return 1ULL * gridDim.x * gridDim.y * gridDim.z; }
  __device__ static unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  __device__ static unsigned long long size() { return num_threads(); }
  __device__ static bool is_valid() { return detail::can_synchronise_grid(); }
  __device__ static void sync(detail::call_site /*site*/ = {}) { detail::grid_barrier(); }

  __device__ static unsigned long long block_rank() {
    return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }

  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
};

class coalesced_group;

namespace detail {

/// What tiles and coalesced groups share. `Bits` is the result of a vote, with one bit for each rank.
template <class Bits>
class wave_group : public thread_group {
 public:
  /// The number of this group among those that its parent was cut into, and how many those are.
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }

  // A shuffle from beyond either end of the group gives the caller's own value.

  template <class T, class Rank>
  __device__ T shfl(T value, Rank source, RAMJET_SITE) const {
    return shuffle(value, lane_of(static_cast<unsigned>(source) % size_), narrowed(site));
  }

  template <class T, class Distance>
  __device__ T shfl_up(T value, Distance distance, RAMJET_SITE) const {
    const auto ranks = static_cast<unsigned>(distance);
    return shfl(value, ranks <= rank_ ? rank_ - ranks : rank_, site);
  }

  template <class T, class Distance>
  __device__ T shfl_down(T value, Distance distance, RAMJET_SITE) const {
    const auto ranks = static_cast<unsigned>(distance);
    return shfl(value, ranks < size_ - rank_ ? rank_ + ranks : rank_, site);
  }

  template <class T, class Mask>
  __device__ T shfl_xor(T value, Mask mask, RAMJET_SITE) const {
    const unsigned partner = rank_ ^ static_cast<unsigned>(mask);
    return shfl(value, partner < size_ ? partner : rank_, site);
  }

  __device__ int any(int predicate, RAMJET_SITE) const { return lanes_where(predicate != 0, site) != 0 ? 1 : 0; }
  __device__ int all(int predicate, RAMJET_SITE) const { return lanes_where(predicate == 0, site) == 0 ? 1 : 0; }
  __device__ Bits ballot(int predicate, RAMJET_SITE) const { return ranks_of(lanes_where(predicate != 0, site)); }

  /// Returns the ranks whose value has the same bytes as the caller's.
  template <class T>
  __device__ Bits match_any(T value, RAMJET_SITE) const {
    return ranks_of(lanes_with(value, site));
  }

  /// If all values have the same bytes, sets `same` to 1 and returns all ranks. Otherwise both are 0.
  template <class T>
  __device__ Bits match_all(T value, int& same, RAMJET_SITE) const {
    same = all(same_bytes(value, shfl(value, 0, site)) ? 1 : 0, site);
    return same != 0 ? static_cast<Bits>(lowest_bits(size_)) : 0;
  }

 protected:
  __device__ explicit wave_group(lane_mask lanes) : thread_group(lanes) {}

  __device__ wave_group(const thread_group& parent, unsigned size)
      : thread_group(parent, size),
        meta_rank_(parent.thread_rank() / size),
        meta_size_((parent.size() + size - 1) / size) {}

 private:
  friend class cooperative_groups::coalesced_group;

  template <class T>
  __device__ static bool same_bytes(const T& left, const T& right) {
    const auto* left_bytes = reinterpret_cast<const unsigned char*>(&left);
    const auto* right_bytes = reinterpret_cast<const unsigned char*>(&right);
    bool same = true;
    for (unsigned index = 0; index < sizeof(T); ++index) same = same && left_bytes[index] == right_bytes[index];
    return same;
  }

  __device__ lane_mask lanes_where(bool vote, call_site site) const {
    return wave_ballot(vote, narrowed(site)) & lanes_;
  }

  template <class T>
  __device__ lane_mask lanes_with(T value, call_site site) const {
    lane_mask equal = 0;
    for (lane_mask rest = lanes_; rest != 0; rest &= rest - 1) {
      if (same_bytes(value, shuffle(value, first_of(rest), narrowed(site)))) equal |= 1ULL << first_of(rest);
    }
    return equal;
  }

  __device__ Bits ranks_of(lane_mask members) const {
    if (is_tile_) return static_cast<Bits>(members >> lane_of(0));
    Bits ranks = 0;
    for (; members != 0; members &= members - 1) ranks |= Bits{1} << count_of(lanes_ & lowest_bits(first_of(members)));
    return ranks;
  }

  unsigned meta_rank_ = 0;
  unsigned meta_size_ = 1;
};

}  // namespace detail

/// Any set of lanes of one wave, such as those that have taken a branch.
class coalesced_group : public detail::wave_group<detail::lane_mask> {
 public:
  __device__ explicit coalesced_group(detail::lane_mask lanes) : wave_group(lanes) {}
  __device__ coalesced_group(const coalesced_group& parent, unsigned size) : wave_group(parent, size) {}

  /// Describes the threads of `parent` that give the same label as the caller.
  template <class Bits, class Label>
  __device__ coalesced_group(const wave_group<Bits>& parent, Label label, detail::call_site site)
      : wave_group(parent.lanes_with(label, site)) {
    // Each group's first thread votes, and the groups are numbered in the order of those threads.
    const detail::lane_mask leaders = parent.lanes_where(rank_ == 0, site);
    meta_rank_ = detail::count_of(leaders & detail::lowest_bits(detail::first_of(lanes_)));
    meta_size_ = detail::count_of(leaders);
    if constexpr (std::is_same_v<Label, bool>) {
      meta_rank_ = label ? 1 : 0;
      meta_size_ = 2;
    }
  }
};

/// `Size` consecutive threads of a block. A tile cannot be larger than the wave.
template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void>
    : public detail::wave_group<std::conditional_t<(Size > 32), detail::lane_mask, unsigned>> {
  static_assert(Size > 0 && Size <= 64 && (Size & (Size - 1)) == 0,
                "the size of a tile must be a power of two, and at most the wave size");

 public:
  __device__ thread_block_tile(const thread_group& parent, detail::call_site /*site*/)
      : thread_block_tile::wave_group(parent, Size) {}

  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  __device__ explicit thread_block_tile(const Parent& parent) : thread_block_tile<Size>(parent, {}) {}
};

__device__ inline grid_group this_grid() { return {}; }
__device__ inline thread_block this_thread_block() { return thread_block(); }

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<Size, Parent>(parent);
}

__device__ inline thread_group tiled_partition(const thread_group& parent, unsigned size) { return {parent, size}; }

__device__ inline coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  return {parent, size};
}

__device__ inline thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

/// Returns the lanes that make this call together. With CUDA's names they are those of one warp of 32, so this function
/// is static.
[[maybe_unused]] __device__ static inline coalesced_group coalesced_threads(RAMJET_SITE) {
#ifdef CUDART_VERSION
  return coalesced_group(detail::wave_ballot(true, site) & detail::lowest_bits(32) << (__lane_id() & 32));
#else
  return coalesced_group(detail::wave_ballot(true, site));
#endif
}

template <class Bits, class Label>
__device__ coalesced_group labeled_partition(const detail::wave_group<Bits>& parent, Label label, RAMJET_SITE) {
  return {parent, +label, site};
}

template <class Bits>
__device__ coalesced_group binary_partition(const detail::wave_group<Bits>& parent, bool predicate, RAMJET_SITE) {
  return {parent, predicate, site};
}

template <class Group>
__device__ void sync(const Group& group, RAMJET_SITE) {
  group.sync(site);
}

template <class Group>
__device__ void synchronize(const Group& group, RAMJET_SITE) {
  group.sync(site);
}

template <class Group>
__device__ auto thread_rank(const Group& group) {
  return group.thread_rank();
}

template <class Group>
__device__ auto group_size(const Group& group) {
  return group.size();
}

/// Calls `function` in one thread of the group.
template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

/// Calls `function` in one thread of the group, and returns its result to all.
template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) {
  std::decay_t<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

}  // namespace cooperative_groups

#undef RAMJET_SITE

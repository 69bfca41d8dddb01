// The look-back of ring_job. Tiles publish only their totals, and each block adds up all of them itself, so that no
// tile waits for another's prefix. They are added in fixed groups and in order, so floating-point results are
// reproducible.
#pragma once

#include <thrust/system/hip/native/tile/tile_prefixes.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Reduces the totals in the first `count` lanes, to lane 0. A Work may overload it for its own sums.
template <class T, class Op>
__device__ slot<T> reduce_group(const slot<T>& total, int count, const Op& op) {
  return native::reduce_in_warp(total, count, op);
}

/// A Work may overload this to add the first `groups` whole groups of totals to `sum` at once, and return true. That
/// must give exactly the sum that adding them one by one does. `sum` has a value in lane 0 if `has_sum` is true.
template <class T, int MaxGroups, class Sum, class Op>
__device__ bool try_adding_groups(const slot<T> (&/*totals*/)[MaxGroups], int /*groups*/, slot<Sum>& /*sum*/,
                                  bool /*has_sum*/, const Op& /*op*/) {
  return false;
}

template <class Work>
class tile_totals {
  using T = typename Work::short_sum_type;
  using Sum = typename Work::sum_type;

 public:
  /// `state` has an entry for each tile.
  tile_totals(const kernel_state& state, std::size_t tiles, std::size_t blocks)
      : state_(state), tiles_(tiles), last_ticket_(tiles + blocks - 1) {}

  /// Claims the next tile for the calling warp. Each block calls it until it gets one that lies past the end.
  [[nodiscard]] __device__ std::size_t claim_tile() const {
    const std::size_t ticket = lane_index() == 0 ? state_.draw_ticket() : 0;
    if (ticket == last_ticket_) state_.reset_tickets();
    return native::shuffle(slot<std::size_t>(ticket), 0).value;
  }

  [[nodiscard]] __device__ bool has_tile(std::size_t tile) const { return tile < tiles_; }

  __device__ void publish(std::size_t tile, const slot<T>& total) const { state_.publish(tile, total); }

  /// What a warp has added up so far. Lane 0 has the sum of the first `tiles` tiles, which are whole groups of 32.
  struct progress {
    std::size_t tiles = 0;
    slot<Sum> sum;
  };

  /// Returns the sum of the tiles before `tile` in lane 0. A whole warp calls it, for ascending tiles above 0.
  template <class Op>
  __device__ slot<Sum> sum_before(std::size_t tile, progress& done, const Op& op) const {
    for (;;) {
      const auto count = static_cast<int>(native::lesser<std::size_t>(tile - done.tiles, groups_at_once * warp_size));
      slot<T> totals[groups_at_once];
      read_groups(state_.entry<T>(done.tiles), count, totals);
      const int whole = count / warp_size;
      const int added = whole > 0 && try_adding_groups(totals, whole, done.sum, done.tiles > 0, op) ? whole : 0;
      done.tiles += static_cast<std::size_t>(added) * warp_size;
      RAMJET_UNROLL
      for (int group = 0; group < groups_at_once; ++group) {
        if (group >= added && count > group * warp_size)
          totals[group] = reduce_group(totals[group], native::lesser(count - group * warp_size, int{warp_size}), op);
      }
      RAMJET_UNROLL
      for (int group = 0; group < groups_at_once; ++group) {
        if (group < added) continue;
        if (count <= group * warp_size) return done.sum;
        slot<Sum> sum = Work::widen(totals[group]);
        if (lane_index() == 0 && done.tiles > 0) sum.set(op(done.sum.value, sum.value));
        if (count < (group + 1) * warp_size) return sum;
        done = {done.tiles + warp_size, sum};
      }
      if (done.tiles == tile) return done.sum;
    }
  }

 private:
  /// Enough for the tiles that all other blocks claim between two of one block.
  static constexpr int groups_at_once =
      RAMJET_ON_EMULATOR ? 2 : (words_of<T>::count <= 2 ? 6 : (words_of<T>::count <= 4 ? 5 : 3));

  /// Each lane reads its entry of each group, with all loads in flight together, until all are ready.
  __device__ void read_groups(const state_word* first, int count, slot<T> (&totals)[groups_at_once]) const {
    constexpr int words = words_of<T>::count;
    const state_word* const own = first + lane_index() * words;
    state_word seen[groups_at_once][words];
    RAMJET_UNROLL
    for (int group = 0; group < groups_at_once; ++group) {
      RAMJET_UNROLL
      for (state_word& word : seen[group]) word = group * warp_size + lane_index() < count ? 0 : state_.ready_word(0);
    }
    for (;; pause()) {
      bool all_ready = true;
      RAMJET_UNROLL
      for (int i = 0; i < groups_at_once * words; ++i) {
        state_word& word = seen[i / words][i % words];
        if (!state_.is_ready(word)) word = load_relaxed(own + i / words * warp_size * words + i % words);
      }
      RAMJET_UNROLL
      for (int i = 0; i < groups_at_once * words; ++i) all_ready &= state_.is_ready(seen[i / words][i % words]);
      if (ballot(!all_ready) == 0) break;  // See published_sum::wait.
    }
    RAMJET_UNROLL
    for (int group = 0; group < groups_at_once; ++group) {
      words_of<T> total;
      RAMJET_UNROLL
      for (int i = 0; i < words; ++i) total.word[i] = static_cast<unsigned>(seen[group][i]);
      totals[group] = total.value();
    }
  }

  kernel_state state_;
  std::size_t tiles_;
  std::size_t last_ticket_;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

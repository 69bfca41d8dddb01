// Counting sorts of one tile by one digit, in shared memory. The splits and the tile sort of numbers use them.
#pragma once

#include <thrust/system/hip/native/sort/tile_moves.h>
#include <thrust/system/hip/native/sort/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Each warp's histogram, and later its next position in the tile for each digit. One more counter for each lane lets a
/// lane without an item do as the others do.
template <class Shape>
using digit_counters = unsigned[Shape::warps][max_buckets + warp_size];

/// The lanes that have an item with the caller's digit. A digit of max_buckets or more stands for no item.
__device__ inline unsigned peers_of(unsigned digit) {
  unsigned peers = ballot(digit < max_buckets);
  RAMJET_UNROLL
  for (unsigned bit = 1; bit < max_buckets; bit *= 2)
    peers = lanes_with_same_vote(peers, static_cast<int>(digit & bit));
  return peers;
}

/// The digit of a row, or the lane's own counter if it has no item there.
template <class Shape>
__device__ unsigned digit_or_none(const balanced_rows<Shape>& rows, int row, unsigned digit) {
  return row < rows.count ? digit : max_buckets + static_cast<unsigned>(lane_index());
}

/// Returns the warp's next position for the caller's digit, in the order of the lanes, and advances the counters.
__device__ inline unsigned rank_by_ballots(unsigned* counters, unsigned digit) {
  const unsigned peers = peers_of(digit);
  const unsigned position = counters[digit] + static_cast<unsigned>(count_bits(peers & earlier_lanes()));
  kernel_warp::sync();
  if (peers >> lane_index() == 1) counters[digit] = position + 1;  // The highest peer writes.
  kernel_warp::sync();
  return position;
}

/// Writes the block's items to `ordered` in the stable order of `digit_of(row)`, which is below max_buckets and is also
/// called for empty rows. Thread d gets the position of the first item with digit d. Every thread must call it, and it
/// ends with a barrier.
template <class Shape, class Ordered, class Item, class DigitOf>
RAMJET_USES_SHARED unsigned order_by_digit(digit_counters<Shape>& counters, Ordered& ordered,
                                           const balanced_rows<Shape>& rows,
                                           const Item (&items)[Shape::items_per_thread], const DigitOf& digit_of) {
  static_assert(Shape::threads >= max_buckets);
  unsigned* const own = counters[warp_index()];
  RAMJET_UNROLL
  for (int digit = 0; digit < max_buckets + warp_size; digit += warp_size) {
    if (digit + lane_index() < max_buckets + warp_size) own[digit + lane_index()] = 0;
  }
  kernel_warp::sync();
  unsigned digits[Shape::items_per_thread] = {};
  rows.for_each_row([&](int row) {
    digits[row] = native::digit_or_none(rows, row, digit_of(row));
    atomicAdd(own + digits[row], 1U);
  });
  __syncthreads();

  const bool has_digit = thread_index() < max_buckets;
  unsigned count = 0;
  if (has_digit) {
    RAMJET_UNROLL
    for (auto& warp : counters) count += warp[thread_index()];
  }
  const unsigned start = exclusive_sum_in_block<Shape::threads>(count);
  if (has_digit) {
    unsigned next = start;
    RAMJET_UNROLL
    for (auto& warp : counters) {
      const unsigned in_warp = warp[thread_index()];
      warp[thread_index()] = next;
      next += in_warp;
    }
  }
  __syncthreads();

  rows.for_each_in_two_steps([&](int row) { return rank_by_ballots(own, digits[row]); },
                             [&](int row, int /*i*/, unsigned position) { ordered[position] = items[row]; });
  __syncthreads();
  return start;
}

/// Like order_by_digit, but quicker and not stable. `next` holds the first position of each digit, and has a word for
/// each lane after those. A barrier must come before the call, and there is none after it.
template <class Shape, class Item>
__device__ THRUST_FORCEINLINE void place_by_digit(unsigned* next, Item* ordered, const balanced_rows<Shape>& rows,
                                                  const Item (&items)[Shape::items_per_thread],
                                                  const unsigned (&digits)[Shape::items_per_thread]) {
  const auto digit_of = [&](int row) { return native::digit_or_none(rows, row, digits[row]); };
  const auto store = [&](int row, int /*i*/, unsigned position) { ordered[position] = items[row]; };
  // Atomics on one word take turns. Where most lanes share a digit, one lane for each digit adds for them all.
  const bool is_crowded =
      count_bits(ballot(digit_of(0) == native::shuffle(slot<unsigned>(digit_of(0)), 0).value)) > warp_size / 2;
  if (!is_crowded)
    return rows.for_each_in_two_steps([&](int row) { return atomicAdd(next + digit_of(row), 1U); }, store);
  const auto by_leader = [&](int row) {
    const unsigned peers = peers_of(digit_of(row));
    const int leader = bit_width(peers) - 1;
    unsigned first = 0;
    if (leader == lane_index()) first = atomicAdd(next + digits[row], static_cast<unsigned>(count_bits(peers)));
    return native::shuffle(slot<unsigned>(first), native::larger(leader, 0)).value +
           static_cast<unsigned>(count_bits(peers & earlier_lanes()));
  };
  rows.for_each_in_two_steps(by_leader, store);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

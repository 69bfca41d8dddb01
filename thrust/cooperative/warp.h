// Scans and reductions within a warp. They call the operator only on values that lanes hold, in the lanes' order.
#pragma once

#include <thrust/cooperative/wave.h>
#include <thrust/detail/slot.h>

namespace thrust::detail::native {

__device__ inline int count_bits(unsigned bits) { return static_cast<int>(__popc(bits)); }

/// How many bits it takes to write `bits`: one more than the highest lane in a ballot.
__device__ inline int bit_width(unsigned bits) { return warp_size - static_cast<int>(__clz(static_cast<int>(bits))); }

/// The lanes before the caller's, as the bits of a ballot.
__device__ inline unsigned earlier_lanes() { return (1U << lane_index()) - 1; }

template <class T>
__device__ T lesser(T a, T b) {
  return b < a ? b : a;
}

/// Such values do not fit in registers, so unrolling loops over them would only slow the compiler.
template <class T>
inline constexpr bool is_large_v = sizeof(T) > 64;

/// A value as the 32-bit words in which it moves between lanes and between blocks.
template <class T>
struct words_of {
  static constexpr int count = (sizeof(T) + 3) / 4;
  unsigned word[count] = {};

  words_of() = default;
  __device__ explicit words_of(const slot<T>& value) { memcpy(word, &value, sizeof(T)); }

  [[nodiscard]] __device__ slot<T> value() const {
    slot<T> result;
    memcpy(static_cast<void*>(&result), word, sizeof(T));
    return result;
  }
};

template <class T, class Move>
__device__ slot<T> move_words(const slot<T>& value, Move move) {
  words_of<T> words(value);
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 16)
  for (int i = 0; i < words_of<T>::count; ++i) words.word[i] = move(words.word[i]);
  return words.value();
}

/// The value of that lane.
template <class T>
__device__ slot<T> shuffle(const slot<T>& value, int lane) {
  return native::move_words(value, [lane](unsigned word) { return shuffle_word(word, lane); });
}

/// The value of the lane so many before the caller's, if there is one.
template <class T>
__device__ slot<T> shuffle_up(const slot<T>& value, int lanes) {
  return native::move_words(value, [lanes](unsigned word) { return shuffle_word_up(word, lanes); });
}

template <class T>
__device__ slot<T> shuffle_down(const slot<T>& value, int lanes) {
  return native::move_words(value, [lanes](unsigned word) { return shuffle_word_down(word, lanes); });
}

/// The inclusive scan of the first `count` lanes' values. A lane's sum reaches back to its own `first_lane`.
template <class T, class Op>
__device__ slot<T> scan_in_warp(slot<T> value, int count, const Op& op, int first_lane = 0) {
  const int reach = lane_index() < count ? lane_index() - first_lane : 0;
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 5)
  for (int distance = 1; distance < warp_size; distance *= 2) {
    const slot<T> left = native::shuffle_up(value, distance);
    if (distance <= reach) value.set(op(left.value, value.value));
  }
  return value;
}

/// The sum of the first `count` lanes' values, in lane 0.
template <class T, class Op>
__device__ slot<T> reduce_in_warp(slot<T> value, int count, const Op& op) {
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 5)
  for (int distance = 1; distance < warp_size; distance *= 2) {
    const slot<T> right = native::shuffle_down(value, distance);
    if (lane_index() + distance < count) value.set(op(value.value, right.value));
  }
  return value;
}

}  // namespace thrust::detail::native

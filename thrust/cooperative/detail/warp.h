// Warp-wide shuffles, scans and reductions of values of any trivially copyable type.
//
// The operator is called only on valid values and their sums, so it needs no identity. Its operands are in lane order,
// unless it is known to commute.
#pragma once

#include <thrust/cooperative/detail/lanes.h>
#include <thrust/detail/vocabulary/slot.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

__device__ inline int count_bits(unsigned bits) { return static_cast<int>(__popc(bits)); }

/// The position of the highest set bit plus one, or 0 if no bit is set.
__device__ inline int bit_width(unsigned bits) { return warp_size - static_cast<int>(__clz(static_cast<int>(bits))); }

/// The position of the lowest set bit, of which there must be one.
__device__ inline int lowest_bit(unsigned bits) { return static_cast<int>(__ffs(static_cast<int>(bits))) - 1; }

/// A mask of the lanes below the caller's, to combine with a ballot.
__device__ inline unsigned earlier_lanes() { return (1U << lane_index()) - 1; }

/// Whether values of this type are too large for registers. Unrolling loops over them would only slow the compiler.
template <class T>
inline constexpr bool is_large_v = sizeof(T) > 64;

/// A value split into 32-bit words, for shuffles and for the look-back state in tile_prefixes.
template <class T>
struct words_of {
  static constexpr int count = (sizeof(T) + 3) / 4;
  unsigned word[count] = {};

  words_of() = default;
  __host__ __device__ explicit words_of(const slot<T>& value) { memcpy(word, &value, sizeof(T)); }

  [[nodiscard]] __device__ slot<T> value() const {
    slot<T> result;
    memcpy(static_cast<void*>(&result), word, sizeof(T));
    return result;
  }
};

template <from Source, class Lanes, class T>
__device__ slot<T> shuffle_value(const slot<T>& value, int lane_argument) {
  words_of<T> words(value);
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 16)
  for (int i = 0; i < words_of<T>::count; ++i)
    words.word[i] = Lanes::template shuffle<Source>(words.word[i], lane_argument);
  return words.value();
}

/// Returns the `value` of lane `lane`.
template <class Lanes = kernel_warp, class T>
__device__ slot<T> shuffle(const slot<T>& value, int lane) {
  return native::shuffle_value<from::lane, Lanes>(value, lane);
}

/// Returns the `value` of the lane `distance` below the caller's, or the caller's own if there is no such lane.
template <class Lanes = kernel_warp, class T>
__device__ slot<T> shuffle_up(const slot<T>& value, int distance) {
  return native::shuffle_value<from::before, Lanes>(value, distance);
}

/// The inclusive scan of the values in the first `count` lanes. A lane's sum starts at its own `first_lane`.
template <class Lanes = kernel_warp, class T, class Op>
__device__ slot<T> scan_in_warp(slot<T> value, int count, const Op& op, int first_lane = 0) {
  const int reach = Lanes::rank() < count ? Lanes::rank() - first_lane : 0;
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 6)
  for (int distance = 1; distance < Lanes::capacity; distance *= 2) {
    const slot<T> left = native::shuffle_up<Lanes>(value, distance);
    if (distance <= reach) value.set(op(left.value, value.value));
  }
  return value;
}

/// Whether `Op` is integer addition, which a subtraction undoes exactly.
template <class T, class Op>
inline constexpr bool can_subtract_v = std::is_integral_v<T> &&
                                       sizeof(T) >= 4 && is_one_of_v<T, plain_function_t<Op>, plus>;

/// Turns the result of scan_in_warp into an exclusive scan: by subtracting the lane's `own` input where can_subtract_v
/// allows, and otherwise by a shuffle.
template <class Lanes, class Op, class T>
__device__ slot<T> exclusive_from_inclusive(const slot<T>& inclusive, [[maybe_unused]] const slot<T>& own) {
  if constexpr (can_subtract_v<T, Op>) {
    using Bits = std::make_unsigned_t<T>;
    return slot<T>(static_cast<T>(static_cast<Bits>(inclusive.value) - static_cast<Bits>(own.value)));
  } else {
    return native::shuffle_up<Lanes>(inclusive, 1);
  }
}

/// Whether a full warp may use a butterfly reduction, which leaves the sum in every lane. Floating-point sums are
/// excluded: the compiler may fuse the caller's multiplication into the first addition, and the lanes would then
/// disagree.
template <class Lanes, class T, class Op>
inline constexpr bool sums_in_every_lane_v =
    Lanes::is_aligned&& std::is_integral_v<T>&& is_commutative_v<T, plain_function_t<Op>>;

/// Reduces the values in the first `count` lanes. The result is in lane 0, or with `InAllThreads` in every lane.
template <class Lanes = kernel_warp, bool InAllThreads = false, class T, class Op>
__device__ slot<T> reduce_in_warp(slot<T> value, int count, const Op& op) {
  if constexpr (has_reduce_instruction_v<T, plain_function_t<Op>> && Lanes::capacity == warp_size) {
    if (count == warp_size) return slot<T>(native::reduce_by_instruction<plain_function_t<Op>>(value.value));
  } else if constexpr (sums_in_every_lane_v<Lanes, T, Op>) {
    if (count == Lanes::capacity) {
      RAMJET_UNROLL
      for (int distance = 1; distance < Lanes::capacity; distance *= 2) {
        value.set(op(value.value, native::shuffle_value<from::partner, Lanes>(value, distance).value));
      }
      return value;
    }
  }
  RAMJET_UNROLL_BY(is_large_v<T> ? 1 : 6)
  for (int distance = 1; distance < Lanes::capacity; distance *= 2) {
    const slot<T> right = native::shuffle_value<from::after, Lanes>(value, distance);
    if (Lanes::rank() + distance < count) value.set(op(value.value, right.value));
  }
  return InAllThreads ? native::shuffle<Lanes>(value, 0) : value;
}

/// One thread's results from a warp-wide or block-wide scan.
template <class T>
struct scanned {
  slot<T> inclusive;
  slot<T> before;  // The exclusive prefix. It holds no value in the first thread.
  slot<T> total;
};

/// The inclusive scan, the exclusive scan and the total of the values in the first `count` lanes.
template <class Lanes, class T, class Op>
__device__ scanned<T> scan_lanes(const slot<T>& value, int count, const Op& op) {
  const slot<T> inclusive = native::scan_in_warp<Lanes>(value, count, op);
  return {inclusive, native::shuffle_up<Lanes>(inclusive, 1), native::shuffle<Lanes>(inclusive, count - 1)};
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

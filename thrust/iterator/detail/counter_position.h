// The state that a counting_iterator keeps beside its counter, so that `(first + n) - first` is `n` even if the counter
// wraps or rounds.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/iterator/iterator_traits.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

enum class counter_kind { narrow_integer, wide_integer, floating, iterator, other };

template <class Counter>
constexpr counter_kind kind_of_counter() {
  if constexpr (std::is_integral_v<Counter> || std::is_enum_v<Counter>) {
    return sizeof(Counter) < sizeof(std::int64_t) ? counter_kind::narrow_integer : counter_kind::wide_integer;
  } else if constexpr (std::is_floating_point_v<Counter>) {
    return counter_kind::floating;
  } else {
    return is_iterator_v<Counter> ? counter_kind::iterator : counter_kind::other;
  }
}

/// An iterator or a 64-bit integer needs no extra state.
template <class Counter, counter_kind Kind = kind_of_counter<Counter>(),
          bool = Kind == counter_kind::floating || Kind == counter_kind::other>
struct counter_position {
  THRUST_HOST_DEVICE constexpr explicit counter_position(const Counter& /*start*/) {}
};

template <class Counter>
struct counter_position<Counter, counter_kind::narrow_integer, false> {
  THRUST_HOST_DEVICE constexpr explicit counter_position(Counter start)
      : unwrapped(static_cast<std::uint64_t>(start)) {}

  /// The value that the counter would have if it were 64 bits wide.
  std::uint64_t unwrapped;
};

template <class Counter, counter_kind Kind>
struct counter_position<Counter, Kind, true> {
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit counter_position(const Counter& start) : origin(start) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(counter_position);

  Counter origin;
  std::ptrdiff_t steps_taken = 0;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

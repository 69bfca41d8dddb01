// The operators and comparators that a GPU's algorithms know to be well behaved. All others are guarded.
#pragma once

#include <thrust/detail/functor/operator_traits.h>
#include <thrust/detail/primitive/nan_order.h>
#include <thrust/pair.h>
#include <thrust/tuple.h>

#if RAMJET_HAS_HIP

namespace thrust::detail {

/// Whether `Op` may be called on any bit patterns, since it only computes. Another operator may follow an index or a
/// pointer, and rocPRIM calls operators on values that it has not set.
template <class T, class Op>
inline constexpr bool takes_any_operands_v = std::is_arithmetic_v<T>&&
    is_one_of_v<T, Op, plus, multiplies, minimum, maximum, bit_and, bit_or, bit_xor, logical_and, logical_or>;

template <class Key>
inline constexpr bool is_integer_key_v = std::is_integral_v<Key> || std::is_pointer_v<Key>;
template <class... Members>
inline constexpr bool is_integer_key_v<tuple<Members...>> = (is_integer_key_v<Members> && ...);
template <class First, class Second>
inline constexpr bool is_integer_key_v<pair<First, Second>> = is_integer_key_v<tuple<First, Second>>;

/// Whether `Less` is `<` or `>` on integers, or on tuples of them.
template <class Key, class Less>
inline constexpr bool orders_integers_v = is_integer_key_v<Key> &&
                                          (is_plain_order_v<less, Key, Less> || is_plain_order_v<greater, Key, Less>);

/// The order of a radix sort, as a comparison of the keys' bits.
template <class Order>
struct radix_bits_less {
  Order order;

  template <class Bits>
  __device__ bool operator()(Bits left, Bits right) const {
    return order.number(left) < order.number(right);
  }
};

/// Whether `Less` is a strict weak order whatever the keys are. Any other comparator may meet a NaN and contradict
/// itself, and a merge path that trusted it would drop some items and repeat others.
template <class Key, class Less>
inline constexpr bool is_trusted_order_v = orders_integers_v<Key, Less>;
template <class Key, class Less>
inline constexpr bool is_trusted_order_v<Key, nans_at_the_ends<Key, Less>> = true;
template <class Key, class Less>
inline constexpr bool is_trusted_order_v<Key, by_bits<Key, Less>> = true;

template <class Key, class Order>
inline constexpr bool is_trusted_order_v<Key, radix_bits_less<Order>> = true;

/// The same for a merge, whose inputs the caller has sorted. Floating keys may have their NaNs anywhere.
template <class Key1, class Key2, class Less>
inline constexpr bool is_trusted_merge_v = std::is_same_v<Key1, Key2>&& orders_integers_v<Key1, Less>;

}  // namespace thrust::detail

#endif

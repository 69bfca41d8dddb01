// Recognises the standard operators and comparators that the GPU algorithms can rely on. For any other, they guard
// against uninitialised operands (rocprim/marked.h) and inconsistent orderings (native/merge_splits.h).
#pragma once

#include <thrust/detail/functor/operator_traits.h>
#include <thrust/detail/primitive/nan_order.h>
#include <thrust/pair.h>
#include <thrust/tuple.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether `Op` is pure arithmetic, and so is safe to call on any bit pattern. rocPRIM calls operators on uninitialised
/// values, which would crash one that follows an index or a pointer.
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

/// Compares keys in the order of a radix sort, when they have already been reinterpreted as unsigned integers. It
/// depends on the key's type only through `Order`, so several key types can share a kernel.
template <class Order>
struct radix_bits_less {
  Order order;

  template <class Bits>
  __device__ bool operator()(Bits left, Bits right) const {
    return order.number(left) < order.number(right);
  }
};

/// Whether `Less` is known to be a strict weak order for all values of the keys. Any other comparator may be
/// inconsistent, for example on NaNs, and an unchecked merge path would then drop some items and repeat others.
template <class Key, class Less>
inline constexpr bool is_trusted_order_v = orders_integers_v<Key, Less>;
template <class Key, class Less>
inline constexpr bool is_trusted_order_v<Key, nans_at_the_ends<Key, Less>> = true;
template <class Key, class Less>
inline constexpr bool is_trusted_order_v<Key, by_bits<Key, Less>> = true;

template <class Key, class Order>
inline constexpr bool is_trusted_order_v<Key, radix_bits_less<Order>> = true;

/// The same for a merge of two ranges that the caller has sorted. Floating-point keys are never trusted there, since
/// their NaNs may be anywhere.
template <class Key1, class Key2, class Less>
inline constexpr bool is_trusted_merge_v = std::is_same_v<Key1, Key2>&& orders_integers_v<Key1, Less>;

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

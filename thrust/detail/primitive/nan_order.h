// With NaNs, `less` and `greater` are not strict weak orders, and a parallel merge that relied on them would lose
// items. Floating-point keys are therefore merged in the order that a radix sort gives them.
#pragma once

#include <thrust/detail/primitive/radix_order.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// `Less`, with negative NaNs below all numbers and positive NaNs above them.
template <class Key, class Less>
struct nans_at_the_ends {
  Less less;

  THRUST_HOST_DEVICE bool operator()(const Key& left, const Key& right) const {
    return __builtin_isnan(left) || __builtin_isnan(right) ? less(side_of(left), side_of(right)) : less(left, right);
  }

 private:
  THRUST_HOST_DEVICE static Key side_of(const Key& key) {
    if (!__builtin_isnan(key)) return 0;
    return __builtin_signbit(key) ? -1 : 1;
  }
};

/// Returns the comparator to merge with: a NaN-safe one for `less` or `greater` on floating-point keys, else `less`.
RAMJET_ANY_CALLEE
template <class Key, class OtherKey, class Less>
THRUST_HOST_DEVICE auto merge_order([[maybe_unused]] const Less& less) {
  constexpr bool plain = std::is_same_v<Key, OtherKey> &&
                         (is_plain_order_v<thrust::less, Key, Less> || is_plain_order_v<greater, Key, Less>);
  if constexpr (plain && std::is_floating_point_v<Key>) {
    return nans_at_the_ends<Key, Less>{less};
  } else if constexpr (plain && is_short_float_v<Key>) {
    return by_bits<Key, Less>();
  } else {
    return less;
  }
}

/// Returns the comparator to sort with. One that allows a radix sort is kept, so that the primitive recognises it.
RAMJET_ANY_CALLEE
template <class Key, class Less>
THRUST_HOST_DEVICE auto sort_order(const Less& less) {
  if constexpr (sorts_by_radix_v<Key, Less>) {
    return less;
  } else {
    return detail::merge_order<Key, Key>(less);
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// With NaNs, `less` and `greater` are no orders, and a parallel merge that trusted them would lose items. So floating
// keys are merged in the order that a radix sort gives them.
#pragma once

#include <thrust/detail/primitive/radix_order.h>

namespace thrust::detail {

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

/// The comparator that a merge of such keys goes by.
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

/// The same for a sort.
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

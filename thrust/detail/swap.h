// Swaps two objects, on the host or in a kernel.
#pragma once

#include <thrust/detail/is_wrapped_reference.h>
#include <thrust/detail/type_traits.h>

#include <cstddef>

namespace thrust {
namespace detail {
namespace swap_lookup {

// Ties with std::swap and beats thrust::swap, so that a call finds only an overload written for the type.
template <class T>
void swap(T&, T&) = delete;

template <class Left, class Right>
using own_swap_t = decltype(swap(std::declval<Left>(), std::declval<Right>()));

RAMJET_ANY_CALLEE
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void own_swap(Left&& left, Right&& right) {
  swap(std::forward<Left>(left), std::forward<Right>(right));
}

}  // namespace swap_lookup

/// Swaps by three assignments. Proxies swap what they stand for.
RAMJET_ANY_CALLEE
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap_by_assignment(Left& left, Right& right) {
  if constexpr (std::is_array_v<Left>) {
    static_assert(std::extent_v<Left> == std::extent_v<Right>, "swap needs arrays of the same length");
    for (std::size_t i = 0; i < std::extent_v<Left>; ++i) detail::swap_by_assignment(left[i], right[i]);
  } else if constexpr (is_proxy_v<Left>) {
    const typename Left::value_type saved = left;
    left = right;
    right = saved;
  } else {
    Left saved = std::move(left);
    left = std::move(right);
    right = std::move(saved);
  }
}

/// Swaps what two iterators refer to, with the type's own `swap` if it has one.
///
/// Trivially copyable types are always assigned: the `swap` of std::array, for one, is not device code.
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap_values(Left&& left, Right&& right) {
  using type = remove_cvref_t<Left>;
  constexpr bool plain = std::is_trivially_copyable_v<type> && !is_proxy_v<type>;
  constexpr bool same = std::is_same_v<type, remove_cvref_t<Right>>;
  if constexpr (!plain && !is_wrapped_reference_v<type> &&
                (same || is_proxy_v<type>)&&is_detected_v<swap_lookup::own_swap_t, Left, Right>) {
    swap_lookup::own_swap(std::forward<Left>(left), std::forward<Right>(right));
  } else {
    detail::swap_by_assignment(left, right);
  }
}

}  // namespace detail

/// Exchanges the values of two objects or arrays.
///
/// It has two type parameters so that std::swap wins, with no ambiguity, where a call finds both.
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap(Left& left, Right& right) {
  detail::swap_by_assignment(left, right);
}

}  // namespace thrust

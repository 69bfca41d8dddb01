// Swaps two objects, on the host or in a kernel.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/detail/vocabulary/libcudacxx.h>

#include <array>
#include <cstddef>
#include <utility>
#if RAMJET_DEVICE_PASS
#include <optional>
#include <variant>
#endif

THRUST_NS_PREFIX
namespace thrust {
namespace detail {
namespace swap_lookup {

// This is ambiguous with std::swap and a better match than thrust::swap, so an unqualified call compiles only if ADL
// finds an overload written for the type.
template <class T>
void swap(T&, T&) = delete;

template <class Left, class Right>
using own_swap_t = decltype(swap(std::declval<Left>(), std::declval<Right>()));

RAMJET_ANY_CALLEE
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void own_swap(Left&& left, Right&& right) {
  swap(std::forward<Left>(left), std::forward<Right>(right));
}

/// Makes the same call from device code, so that nvcc rejects a host-only `swap`; see device_check.h.
template <class T>
THRUST_DEVICE void mark_swap_as_host_device(T& left, T& right) {
  swap(left, right);
}

}  // namespace swap_lookup

/// Whether to call a `swap` that was written for T. The standard library's overloads are not device code, so they are
/// excluded here or replaced by the specialisations of object_swap.
template <class T>
inline constexpr bool has_own_swap_v = !std::is_array_v<T> && is_detected_v<swap_lookup::own_swap_t, T&, T&>;
#if RAMJET_DEVICE_PASS
/// Whether swapping a T reaches a `swap` that is not the standard library's.
template <class T>
inline constexpr bool reaches_users_swap_v = has_own_swap_v<T>;
template <class T, std::size_t Size>
inline constexpr bool reaches_users_swap_v<std::array<T, Size>> = reaches_users_swap_v<std::remove_all_extents_t<T>>;
template <class First, class Second>
inline constexpr bool reaches_users_swap_v<std::pair<First, Second>> =
    reaches_users_swap_v<First> || reaches_users_swap_v<Second>;

template <class T>
inline constexpr bool has_own_swap_v<std::optional<T>> = reaches_users_swap_v<T>;
template <class... Alternatives>
inline constexpr bool has_own_swap_v<std::variant<Alternatives...>> = (reaches_users_swap_v<Alternatives> || ...);
#endif

template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap_values(Left&& left, Right&& right);

/// Swaps by three assignments. For proxy references it swaps the referenced values, and for arrays the elements.
RAMJET_ANY_CALLEE
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap_by_assignment(Left& left, Right& right) {
  if constexpr (std::is_array_v<Left>) {
    static_assert(std::extent_v<Left> == std::extent_v<Right>, "swap needs arrays of the same length");
    for (std::size_t i = 0; i < std::extent_v<Left>; ++i) detail::swap_values(left[i], right[i]);
  } else if constexpr (is_proxy_v<Left> || is_wrapped_reference_v<Right>) {
    using T = typename std::conditional_t<is_proxy_v<Left>, Left, Right>::value_type;
    T saved = left;
    if constexpr (has_own_swap_v<T> && std::is_convertible_v<Right&, T>) {
      T other = right;
      detail::swap_values(saved, other);
      left = saved;
      right = other;
    } else {
      left = right;
      right = saved;
    }
  } else {
    Left saved = std::move(left);
    left = std::move(right);
    right = std::move(saved);
  }
}

/// Swaps two objects of one type, with the `swap` that was written for it if there is one.
template <class T, bool = has_own_swap_v<T>>
struct object_swap {
  static THRUST_HOST_DEVICE constexpr void apply(T& left, T& right) { detail::swap_by_assignment(left, right); }
  static THRUST_DEVICE void check(T& left, T& right) { detail::check_store(left, std::move(right)); }
};

template <class T>
struct object_swap<T, true> {
  static THRUST_HOST_DEVICE constexpr void apply(T& left, T& right) { swap_lookup::own_swap(left, right); }
  static THRUST_DEVICE void check(T& left, T& right) { swap_lookup::mark_swap_as_host_device(left, right); }
};

template <class First, class Second>
struct object_swap<std::pair<First, Second>, true> {
  static THRUST_HOST_DEVICE constexpr void apply(std::pair<First, Second>& left, std::pair<First, Second>& right) {
    detail::swap_values(left.first, right.first);
    detail::swap_values(left.second, right.second);
  }
  static THRUST_DEVICE void check(std::pair<First, Second>& left, std::pair<First, Second>& right) {
    object_swap<remove_cvref_t<First>>::check(left.first, right.first);
    object_swap<remove_cvref_t<Second>>::check(left.second, right.second);
  }
};

// No member function of std::array is device code under nvcc, so the elements are reached through the array's address.
template <class T, std::size_t Size>
struct object_swap<std::array<T, Size>, true> {
  static THRUST_HOST_DEVICE constexpr void apply(std::array<T, Size>& left, std::array<T, Size>& right) {
    if constexpr (std::is_trivially_copyable_v<T> && !has_own_swap_v<std::remove_all_extents_t<T>>) {
      detail::swap_by_assignment(left, right);
    } else {
      for (std::size_t i = 0; i != Size; ++i) detail::swap_values(data(left)[i], data(right)[i]);
    }
  }
  static THRUST_DEVICE void check(std::array<T, Size>& left, std::array<T, Size>& right) {
    if constexpr (!std::is_array_v<T>) object_swap<T>::check(*data(left), *data(right));
  }
  static THRUST_HOST_DEVICE T* data(std::array<T, Size>& items) { return reinterpret_cast<T*>(&items); }
};

template <class Left, class Right, std::size_t... Indices>
THRUST_HOST_DEVICE constexpr void swap_foreign_elements(Left& left, Right& right,
                                                        std::index_sequence<Indices...> /*indices*/) {
  (detail::swap_values(get_lookup::foreign_element<Indices>(left), get_lookup::foreign_element<Indices>(right)), ...);
}

#if RAMJET_DEVICE_PASS

/// Swaps the contents of two optionals that both have one, and returns whether it did.
RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr bool swap_contents(std::optional<T>& left, std::optional<T>& right) {
  if (!left.has_value() || !right.has_value()) return false;
  detail::swap_values(*left, *right);
  return true;
}

/// The same for two variants that hold the same alternative, if its index is at least `Index`.
RAMJET_ANY_CALLEE
template <std::size_t Index = 0, class... Alternatives>
THRUST_HOST_DEVICE constexpr bool swap_contents([[maybe_unused]] std::variant<Alternatives...>& left,
                                                [[maybe_unused]] std::variant<Alternatives...>& right) {
  if constexpr (Index == sizeof...(Alternatives)) {
    return false;
  } else {
    if (left.index() != Index || right.index() != Index) return detail::swap_contents<Index + 1>(left, right);
    detail::swap_values(*std::get_if<Index>(&left), *std::get_if<Index>(&right));
    return true;
  }
}

template <class Holder, class... Contents>
struct holder_swap {
  static THRUST_HOST_DEVICE constexpr void apply(Holder& left, Holder& right) {
    if constexpr (RAMJET_CONSTEXPR_IS_DEVICE_CODE) {
      if (detail::swap_contents(left, right)) return;
    }
    detail::swap_by_assignment(left, right);
  }
  static THRUST_DEVICE void check(Holder& left, Holder& right) {
    static_assert(RAMJET_CONSTEXPR_IS_DEVICE_CODE || always_false_v<Holder>,
                  "a kernel can call a type's own swap inside a std::optional or std::variant only with nvcc's "
                  "--expt-relaxed-constexpr");
    detail::check_store(left, std::move(right));
    (object_swap<Contents>::check(reinterpret_cast<Contents&>(left), reinterpret_cast<Contents&>(right)), ...);
  }
};

template <class T>
struct object_swap<std::optional<T>, true> : holder_swap<std::optional<T>, T> {};
template <class... Alternatives>
struct object_swap<std::variant<Alternatives...>, true> : holder_swap<std::variant<Alternatives...>, Alternatives...> {
};

#endif

/// Swaps what two iterators refer to, with the type's own `swap` if it has one.
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap_values(Left&& left, Right&& right) {
  using type = remove_cvref_t<Left>;
  if constexpr (std::is_same_v<Left, type&> && std::is_same_v<Right, type&> && !is_proxy_v<type>) {
    object_swap<type>::apply(left, right);
  } else if constexpr (!is_wrapped_reference_v<type> &&
                       (std::is_same_v<type, remove_cvref_t<Right>> ||
                        is_proxy_v<type>)&&is_detected_v<swap_lookup::own_swap_t, Left, Right>) {
    swap_lookup::own_swap(std::forward<Left>(left), std::forward<Right>(right));
  } else if constexpr (!std::is_reference_v<Left> && is_detected_v<declared_size_t, type>) {
    // A temporary tuple of another library holds references, and a copy of it would save none of their values.
    detail::swap_foreign_elements(left, right, std::make_index_sequence<std::tuple_size_v<type>>());
  } else {
    detail::swap_by_assignment(left, right);
  }
}

}  // namespace detail

/// Exchanges the values of two objects or arrays.
///
/// It has two type parameters so that std::swap is the better match where a call finds both.
template <class Left, class Right>
THRUST_HOST_DEVICE constexpr void swap(Left& left, Right& right) {
  detail::swap_by_assignment(left, right);
}

}  // namespace thrust
THRUST_NS_POSTFIX

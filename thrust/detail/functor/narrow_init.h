// Warns when the accumulator type, which is the type of an algorithm's `init`, is too narrow for the items.
#pragma once

#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/vocabulary/short_floats.h>
#include <thrust/iterator/iterator_traits.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class T>
using imaginary_part_t = std::decay_t<decltype(std::declval<const T&>().imag())>;

template <class T>
inline constexpr bool is_floating_v = std::is_floating_point_v<T> || is_short_float_v<T>;

/// Whether converting an `Item` to the accumulator type `Sum` loses its fraction, its high bits or its precision. There
/// is no warning for a `bool` accumulator, nor for integer items in a floating-point one.
template <class Sum, class Item>
THRUST_HOST_DEVICE constexpr bool drops_bits() {
  using Kept = detected_or_t<Sum, imaginary_part_t, Sum>;
  using Given = detected_or_t<Item, imaginary_part_t, Item>;
  constexpr bool whole_sum = std::is_integral_v<Kept> && !std::is_same_v<Kept, bool>;
  if constexpr ((whole_sum && std::is_integral_v<Given>) || (is_floating_v<Kept> && is_floating_v<Given>)) {
    return sizeof(Kept) < sizeof(Given);
  } else {
    return whole_sum && is_floating_v<Given>;
  }
}

template <class Sum, class Item>
[[deprecated(
    "sums are kept in the type of init, which drops bits of the items: widen it, as in 0LL or 0.0, or define "
    "RAMJET_IGNORE_NARROW_INIT")]] THRUST_HOST_DEVICE constexpr void
init_is_narrower_than_the_items() {}

template <class Sum, class Item>
THRUST_HOST_DEVICE constexpr void warn_if_narrow() {
#ifndef RAMJET_IGNORE_NARROW_INIT
  if constexpr (drops_bits<Sum, Item>()) init_is_narrower_than_the_items<Sum, Item>();
#endif
}

/// As warn_if_narrow, for the results of `Function` on the iterators' items, if the host can determine their type.
template <class Sum, class Function, class... Iterators>
THRUST_HOST_DEVICE constexpr void warn_if_narrow_for_result() {
  if constexpr ((std::is_arithmetic_v<Sum> || drops_bits<Sum, double>()) && !hides_result_from_host_v<Function>) {
    using Item = detected_or_t<void, call_result_t, Function, raw_reference_t<iterator_reference_t<Iterators>>...>;
    warn_if_narrow<Sum, remove_cvref_t<Item>>();
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

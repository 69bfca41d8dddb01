// Turns wrapped references, such as device_reference, into real ones.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/tuple.h>

RAMJET_BEGIN_BORROWED_REFERENCES

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class T>
inline constexpr bool holds_wrapped_reference_v = is_wrapped_reference_v<T>;
template <class... Elements>
inline constexpr bool holds_wrapped_reference_v<tuple<Elements...>> =
    (holds_wrapped_reference_v<remove_cvref_t<Elements>> || ...);

template <class T, class Plain = remove_cvref_t<T>, bool = holds_wrapped_reference_v<Plain>>
struct raw_reference {
  using type = std::conditional_t<std::is_lvalue_reference_v<T>, T, Plain>;
};
template <class T, class Wrapped>
struct raw_reference<T, Wrapped, true> {
  using type = typename Wrapped::element_type&;
};
template <class T, class... Elements>
struct raw_reference<T, tuple<Elements...>, true> {
  using type = tuple<typename raw_reference<Elements>::type...>;
};

/// What raw_reference_cast returns for an argument of type `T`.
template <class T>
using raw_reference_t = typename raw_reference<T>::type;

}  // namespace detail

/// Returns the real reference behind a wrapped reference such as device_reference.
///
/// For a tuple, it unwraps each element. Any other lvalue is returned unchanged, and any other rvalue by value. The
/// cast accesses no memory, but the result may be used only where that memory is accessible.
RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr detail::raw_reference_t<T> raw_reference_cast(T&& reference) {
  if constexpr (detail::is_wrapped_reference_v<T>) {
    return *(&reference).get();
  } else {
    return std::forward<T>(reference);
  }
}

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_BORROWED_REFERENCES

// The identity elements of operators, which exclusive scans and empty reductions need when they get no `init`.
#pragma once

#include <thrust/detail/functor/operator_traits.h>
#include <thrust/detail/vocabulary/short_floats.h>

#include <limits>

THRUST_NS_PREFIX
namespace thrust {

template <class T>
struct complex;

namespace detail {

/// The arithmetic type in which an identity of T is stored, since a half or a complex cannot always be constexpr.
template <class T>
struct identity_scalar : std::conditional<is_short_float_v<T>, float, T> {};
template <class T>
struct identity_scalar<thrust::complex<T>> : type_tag<T> {};

/// The identity of a standard operator on T. The return type is void if none is known.
template <class Op, class T>
constexpr auto library_identity() {
  using Number = typename identity_scalar<T>::type;
  using limits = std::numeric_limits<std::conditional_t<std::is_arithmetic_v<Number>, Number, int>>;
  constexpr bool is_number = std::is_arithmetic_v<Number>;
  constexpr bool is_real = std::is_arithmetic_v<T> || is_short_float_v<T>;
  if constexpr ((is_number && is_one_of_v<T, Op, plus>) || (is_real && is_one_of_v<T, Op, logical_or>) ||
                (std::is_integral_v<T> && is_one_of_v<T, Op, bit_or, bit_xor>)) {
    return Number(0);
  } else if constexpr ((is_number && is_one_of_v<T, Op, multiplies>) || (is_real && is_one_of_v<T, Op, logical_and>)) {
    return Number(1);
  } else if constexpr (std::is_integral_v<T> && is_one_of_v<T, Op, bit_and>) {
    return static_cast<Number>(-1);
  } else if constexpr (is_real && is_one_of_v<T, Op, minimum>) {
    return limits::has_infinity ? limits::infinity() : limits::max();
  } else if constexpr (is_real && is_one_of_v<T, Op, maximum> && limits::has_infinity) {
    return -limits::infinity();
  } else if constexpr (is_real && is_one_of_v<T, Op, maximum>) {
    return limits::lowest();
  }
}

template <class Op, class T, class Number = decltype(detail::library_identity<Op, T>())>
struct default_identity {
  static constexpr Number value = detail::library_identity<Op, T>();
};
template <class Op, class T>
struct default_identity<Op, T, void> {};

}  // namespace detail

namespace cooperative {

/// Has a member `value`, the identity of `Op` on T, if one is known. It is known for numbers under plus, multiplies,
/// minimum, maximum and the bitwise and logical operators. Both Thrust's and the standard library's functors count,
/// whether they are typed for T or transparent.
///
/// Specialise it for your own operator with a `static constexpr` member `value`. That may be a T, or a value that
/// converts to T: the identities of a half are floats.
template <class Op, class T, class Enable = void>
struct known_identity : detail::default_identity<detail::device_functor_t<Op>, T> {};

/// Whether known_identity has a `value` for `Op` and T.
template <class Op, class T, class = void>
inline constexpr bool has_known_identity_v = false;
template <class Op, class T>
inline constexpr bool has_known_identity_v<Op, T, std::void_t<decltype(known_identity<Op, T>::value)>> = true;

}  // namespace cooperative

namespace detail {

template <class Op, class T, bool Known = cooperative::has_known_identity_v<Op, T>>
struct required_identity : cooperative::known_identity<Op, T> {};

template <class Op, class T>
struct required_identity<Op, T, false> {
  static_assert(always_false_v<Op>,
                "no identity is known for this operator and type: pass an init, or specialise known_identity");
  static constexpr int value = 0;
};

}  // namespace detail

namespace cooperative {

/// The identity of `Op` on T. It is a compile error if none is known.
///
///     static_assert(thrust::cooperative::known_identity_v<thrust::multiplies<>, int> == 1);
template <class Op, class T>
inline constexpr auto known_identity_v = detail::required_identity<std::remove_cv_t<Op>, std::remove_cv_t<T>>::value;

}  // namespace cooperative
}  // namespace thrust
THRUST_NS_POSTFIX

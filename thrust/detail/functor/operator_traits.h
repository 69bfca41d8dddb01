// Traits that let the primitives recognise an operator, and tell whether it commutes.
#pragma once

#include <thrust/detail/functor/user_function.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether `Op` is one of these functors, typed for T or transparent, and not specialised by the program.
template <class T, class Op, template <class> class... Known>
inline constexpr bool is_one_of_v = (applies_operator_v<Known, T, Op> || ...);

template <class Op>
using declared_commutative_t = typename Op::is_commutative;
template <class Op>
using commutes_t = std::bool_constant<static_cast<bool>(Op::is_commutative::value)>;

/// Whether `Op` declares that it does not commute, with `using is_commutative = std::false_type`.
template <class Op>
inline constexpr bool refuses_to_commute_v = !detected_or_t<true_type, commutes_t, Op>::value;

/// Whether `Op` is known to commute: it is a commutative operator functor on an arithmetic type, or it has a member
/// type `is_commutative`. Any such type, even void, counts unless its `value` is false.
template <class T, class Op>
inline constexpr bool is_commutative_v =
    (is_detected_v<declared_commutative_t, Op> && !refuses_to_commute_v<Op>) ||
    (std::is_arithmetic_v<T> &&
     is_one_of_v<T, Op, plus, multiplies, minimum, maximum, bit_and, bit_or, bit_xor, logical_and, logical_or>);

}  // namespace thrust::detail
THRUST_NS_POSTFIX

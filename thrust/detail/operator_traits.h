// What the kernels know about an operator.
#pragma once

#include <thrust/detail/user_function.h>

namespace thrust::detail {

/// Whether `Op` is one of these functors, typed for T or transparent.
template <class T, class Op, template <class> class... Known>
inline constexpr bool is_one_of_v = ((std::is_same_v<Op, Known<T>> || std::is_same_v<Op, Known<void>>) || ...);

template <class Op>
using declared_commutative_t = typename Op::is_commutative;

template <class T, class Op>
inline constexpr bool is_commutative_v =
    is_detected_v<declared_commutative_t, Op> ||
    (std::is_arithmetic_v<T> &&
     is_one_of_v<T, Op, plus, multiplies, minimum, maximum, bit_and, bit_or, bit_xor, logical_and, logical_or>);

}  // namespace thrust::detail

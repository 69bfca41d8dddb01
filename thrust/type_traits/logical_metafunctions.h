// Conjunction, disjunction and negation of type traits and of bool constants.
#pragma once

#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

using std::conjunction;
using std::conjunction_v;
using std::disjunction;
using std::disjunction_v;
using std::negation;
using std::negation_v;

template <bool... Values>
inline constexpr bool conjunction_value_v = (Values && ...);
template <bool... Values>
inline constexpr bool disjunction_value_v = (Values || ...);
template <bool Value>
inline constexpr bool negation_value_v = !Value;

template <bool... Values>
using conjunction_value = std::bool_constant<conjunction_value_v<Values...>>;
template <bool... Values>
using disjunction_value = std::bool_constant<disjunction_value_v<Values...>>;
template <bool Value>
using negation_value = std::bool_constant<!Value>;

}  // namespace thrust
THRUST_NS_POSTFIX

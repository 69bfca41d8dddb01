// Traits that tell whether a functor's result can refer to a temporary.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/short_floats.h>

THRUST_NS_PREFIX
namespace thrust {

template <class T>
struct complex;
template <class First, class Second>
struct pair;
template <class... Elements>
class tuple;

namespace detail {

/// Whether a T consists only of numbers, and so refers to no other object. Any other type may be "lazy": like an
/// expression template, it may refer to the arguments of the call that returned it.
template <class T>
inline constexpr bool is_self_contained_v = std::is_arithmetic_v<T> || std::is_enum_v<T> || is_short_float_v<T>;
template <class T>
inline constexpr bool is_self_contained_v<thrust::complex<T>> = true;
template <class First, class Second>
inline constexpr bool is_self_contained_v<pair<First, Second>> = (is_self_contained_v<First> &&
                                                                  is_self_contained_v<Second>);
template <class... Elements>
inline constexpr bool is_self_contained_v<tuple<Elements...>> = (is_self_contained_v<Elements> && ...);

/// The type with which a wrapper can safely return a function's `Result`. A reference to const or an rvalue reference
/// may be bound to a temporary of the wrapper, so it becomes a value if it can be converted to one.
template <class Result, class Value = remove_cvref_t<Result>>
using detached_t =
    std::conditional_t<std::conjunction_v<std::is_reference<Result>,
                                          std::negation<std::is_same<Result, std::add_lvalue_reference_t<Value>>>,
                                          std::is_convertible<Result, Value>>,
                       Value, Result>;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

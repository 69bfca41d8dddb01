// Recognises the `less` and `greater` of both thrust and std.
#pragma once

#include <thrust/detail/functor/device_functor.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

template <class Function>
inline constexpr bool is_operator_less_function_object_v = false;
template <class T>
inline constexpr bool is_operator_less_function_object_v<less<T>> = true;
template <class T>
inline constexpr bool is_operator_less_function_object_v<std::less<T>> = true;

template <class Function>
inline constexpr bool is_operator_greater_function_object_v = false;
template <class T>
inline constexpr bool is_operator_greater_function_object_v<greater<T>> = true;
template <class T>
inline constexpr bool is_operator_greater_function_object_v<std::greater<T>> = true;

template <class Function>
inline constexpr bool is_operator_less_or_greater_function_object_v =
    is_operator_less_function_object_v<Function> || is_operator_greater_function_object_v<Function>;

template <class Function>
using is_operator_less_function_object = std::bool_constant<is_operator_less_function_object_v<Function>>;
template <class Function>
using is_operator_greater_function_object = std::bool_constant<is_operator_greater_function_object_v<Function>>;
template <class Function>
using is_operator_less_or_greater_function_object =
    std::bool_constant<is_operator_less_or_greater_function_object_v<Function>>;

}  // namespace thrust
THRUST_NS_POSTFIX

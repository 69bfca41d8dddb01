// Recognises the `plus` of both thrust and std.
#pragma once

#include <thrust/detail/functor/device_functor.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

template <class Function>
inline constexpr bool is_operator_plus_function_object_v = false;
template <class T>
inline constexpr bool is_operator_plus_function_object_v<plus<T>> = true;
template <class T>
inline constexpr bool is_operator_plus_function_object_v<std::plus<T>> = true;

template <class Function>
using is_operator_plus_function_object = std::bool_constant<is_operator_plus_function_object_v<Function>>;

}  // namespace thrust
THRUST_NS_POSTFIX

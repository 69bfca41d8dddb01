// Recognises device_reference and the other classes derived from thrust::reference, without including them.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether `T` is a wrapped reference: a proxy for an `element_type&` in some system's memory, whose raw address is
/// `(&reference).get()`.
template <class T, class = void>
struct is_wrapped_reference : false_type {};
template <class T>
struct is_wrapped_reference<T, std::void_t<typename T::wrapped_reference_hint>> : true_type {};

template <class T>
inline constexpr bool is_wrapped_reference_v = is_wrapped_reference<remove_cvref_t<T>>::value;

/// Whether `T` is a wrapped reference or any other proxy.
template <class T>
inline constexpr bool is_proxy_v = is_wrapped_reference_v<T> || is_proxy_reference<remove_cvref_t<T>>::value;

}  // namespace thrust::detail
THRUST_NS_POSTFIX

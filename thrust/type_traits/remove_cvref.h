// Strips references, const and volatile from a type.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

using detail::remove_cvref_t;

template <class T>
struct remove_cvref : detail::type_tag<remove_cvref_t<T>> {};

}  // namespace thrust
THRUST_NS_POSTFIX

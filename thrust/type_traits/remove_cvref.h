// Strips references, const and volatile from a type.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

namespace thrust {

using detail::remove_cvref_t;

template <class T>
struct remove_cvref : detail::type_tag<remove_cvref_t<T>> {};

}  // namespace thrust

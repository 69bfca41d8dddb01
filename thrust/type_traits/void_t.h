// Maps any well-formed types to void.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

using std::void_t;

template <class...>
struct voider : detail::type_tag<void> {};

}  // namespace thrust
THRUST_NS_POSTFIX

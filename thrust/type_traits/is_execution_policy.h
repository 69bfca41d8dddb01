// Recognises execution policies.
#pragma once

#include <thrust/detail/execution_policy.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

template <class T>
using is_execution_policy = std::is_base_of<detail::execution_policy_marker, T>;
template <class T>
inline constexpr bool is_execution_policy_v = is_execution_policy<T>::value;

}  // namespace thrust
THRUST_NS_POSTFIX

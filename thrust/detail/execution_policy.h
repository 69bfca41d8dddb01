// The bases of all execution policies.
#pragma once

#include <thrust/detail/config.h>

namespace thrust {
namespace detail {

struct execution_policy_marker {};

/// A second base of the policies that this library defines. Nobody overloads an algorithm for those, so they may take
/// shortcuts past the algorithms that a user's policy must see called.
struct library_policy {};

/// What the public algorithms take. It is a step further from a policy than thrust::execution_policy is, so that
/// overloads on the latter, or on anything derived from it, win against the public function that looks for them.
template <class Derived>
struct execution_policy_base : execution_policy_marker {};

template <class Derived>
THRUST_HOST_DEVICE constexpr execution_policy_base<Derived>& strip_const(const execution_policy_base<Derived>& policy) {
  return const_cast<execution_policy_base<Derived>&>(policy);
}

template <class Derived>
THRUST_HOST_DEVICE constexpr Derived& derived_cast(execution_policy_base<Derived>& policy) {
  return static_cast<Derived&>(policy);
}

template <class Derived>
THRUST_HOST_DEVICE constexpr const Derived& derived_cast(const execution_policy_base<Derived>& policy) {
  return static_cast<const Derived&>(policy);
}

/// The caller's own policy object, as the mutable reference that overloads of an algorithm take.
template <class Derived>
THRUST_HOST_DEVICE constexpr Derived& policy_of(const execution_policy_base<Derived>& policy) {
  return detail::derived_cast(detail::strip_const(policy));
}

}  // namespace detail

/// The base of every execution policy; `Derived` is the policy itself.
template <class Derived>
struct execution_policy : detail::execution_policy_base<Derived> {};

}  // namespace thrust

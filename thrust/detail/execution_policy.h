// The bases of all execution policies.
#pragma once

#include <thrust/detail/config.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct execution_policy_marker {};

/// An additional base of the policies that Ramjet defines. Users do not overload algorithms for those, so a call may
/// skip the intermediate algorithms and go straight to a primitive; see skips_overloads_v.
struct library_policy {};

/// The policy parameter of the public algorithms. It is a more distant base than thrust::execution_policy, so in the
/// ADL call that a public algorithm makes, an overload for thrust::execution_policy or a class derived from it is a
/// better match than the public algorithm itself.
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

/// Returns the caller's policy as a non-const reference to its own type, which is what overloads of an algorithm take.
template <class Derived>
THRUST_HOST_DEVICE constexpr Derived& policy_of(const execution_policy_base<Derived>& policy) {
  return detail::derived_cast(detail::strip_const(policy));
}

}  // namespace detail

/// The base of every execution policy. `Derived` must be the policy class itself.
///
/// A policy as the first argument of an algorithm selects the system that runs it, which must be able to access all of
/// the ranges. To customise an algorithm, derive a policy from that of a system, and overload the algorithm for it in
/// your own namespace, where ADL finds it.
///
/// ```
/// struct my_policy : thrust::device_execution_policy<my_policy> {};
/// thrust::sort(my_policy(), v.begin(), v.end());
/// ```
template <class Derived>
struct execution_policy : detail::execution_policy_base<Derived> {};

}  // namespace thrust
THRUST_NS_POSTFIX

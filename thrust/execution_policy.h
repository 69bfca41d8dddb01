// The policies that say where an algorithm runs. Each algorithm takes one as an optional first argument.
#pragma once

#include <thrust/detail/compatibility/customary_headers.h>
#include <thrust/system/primitives/default_systems.h>

namespace thrust {

namespace detail {
using host_t = host_system::par_t;
using device_t = device_system::par_t;
}  // namespace detail

/// The base of a user's policy that runs on the host system, but for the algorithms that it overloads.
template <class Derived>
struct host_execution_policy : detail::host_system::execution_policy<Derived> {};

/// The same for the device system.
template <class Derived>
struct device_execution_policy : detail::device_system::execution_policy<Derived> {};

/// Runs on the host system, whatever the iterators' tags.
RAMJET_CONSTANT detail::host_t host{};

/// Runs on the device system, and takes raw pointers to be its. In a kernel it runs in the calling thread.
RAMJET_CONSTANT detail::device_t device{};

}  // namespace thrust

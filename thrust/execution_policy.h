// The execution policies, which say where an algorithm runs. Each algorithm takes one as an optional first argument.
#pragma once

#include <thrust/system/primitives/default_systems.h>

THRUST_NS_PREFIX
namespace thrust {

namespace detail {
using host_t = host_system::par_t;
using device_t = device_system::par_t;
}  // namespace detail

/// The CRTP base of a user-defined policy that runs on the host system. An algorithm that is overloaded for `Derived`
/// is found by ADL, and replaces the library's.
template <class Derived>
struct host_execution_policy : detail::host_system::execution_policy<Derived> {};

/// The CRTP base of a user-defined policy that runs on the device system. An algorithm that is overloaded for `Derived`
/// is found by ADL, and replaces the library's.
template <class Derived>
struct device_execution_policy : detail::device_system::execution_policy<Derived> {};

/// Runs an algorithm on the host system, whatever the iterators' system tags are. The host must be able to access the
/// ranges.
///
///     int items[] = {5, 1, 8};
///     thrust::reduce(thrust::host, items, items + 3);  // returns 14
RAMJET_CONSTANT detail::host_t host{};

/// Runs an algorithm on the device system, and treats raw pointers as device pointers. Inside a kernel, the algorithm
/// runs sequentially in the calling thread.
///
///     thrust::device_vector<int> items{5, 1, 8};
///     int* raw = thrust::raw_pointer_cast(items.data());
///     thrust::reduce(thrust::device, raw, raw + 3);  // returns 14
RAMJET_CONSTANT detail::device_t device{};

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>

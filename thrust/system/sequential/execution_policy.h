// thrust::seq, and the run_primitive of the serial systems, which calls the primitive's run_serial.
#pragma once

#include <thrust/detail/execute_with_allocator.h>
#include <thrust/detail/primitive/run_on.h>

THRUST_NS_PREFIX
namespace thrust {
namespace system::detail::sequential {

RAMJET_ANY_CALLEE
template <class Derived, class Primitive, class... Args>
THRUST_HOST_DEVICE auto run_primitive(execution_policy<Derived>& /*policy*/, Primitive primitive, Args... args) {
  return run_serial(primitive, args...);
}

}  // namespace system::detail::sequential

namespace detail {
using seq_t = host_par<system::detail::sequential::execution_policy>;
}

/// The policy that runs an algorithm in the calling thread, on the host or inside a kernel. That thread must be able to
/// access all ranges.
///
/// ```
/// thrust::sort(thrust::seq, row, row + length);
/// ```
RAMJET_CONSTANT detail::seq_t seq{};

}  // namespace thrust
THRUST_NS_POSTFIX

// The policy of the serial host system.
#pragma once

#include <thrust/system/sequential/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::cpp {

using par_t = thrust::detail::host_par<execution_policy>;

/// The policy that runs an algorithm in the calling thread. All ranges must be accessible to the host.
///
/// `par(allocator)` takes temporary storage from the allocator.
///
/// ```
/// thrust::sort(thrust::cpp::par, on_host.begin(), on_host.end());
/// ```
RAMJET_CONSTANT par_t par{};

}  // namespace thrust::system::cpp
THRUST_NS_POSTFIX

// The policy of the serial host system.
#pragma once

#include <thrust/system/sequential/execution_policy.h>

namespace thrust::system::cpp {

using par_t = thrust::detail::host_par<execution_policy>;

/// Runs an algorithm in the calling thread. `par(allocator)` takes scratch memory from the allocator.
RAMJET_CONSTANT par_t par{};

}  // namespace thrust::system::cpp

// The policy of the host system on OpenMP's threads.
#pragma once

#include <thrust/system/cpp/execution_policy.h>

namespace thrust::system::omp {

using par_t = thrust::detail::host_par<execution_policy>;

/// Runs an algorithm on OpenMP's threads. `par(allocator)` takes scratch memory from the allocator.
RAMJET_CONSTANT par_t par{};

}  // namespace thrust::system::omp

// Starts a prefix sum.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/scan.h>

/// `async::inclusive_scan([policy,] first, last, result [[, init], op])` starts thrust::inclusive_scan, and returns its
/// event.
RAMJET_ASYNC_ALGORITHM(inclusive_scan, 3)

/// The same for `async::exclusive_scan([policy,] first, last, result [, init [, op]])`.
RAMJET_ASYNC_ALGORITHM(exclusive_scan, 3)

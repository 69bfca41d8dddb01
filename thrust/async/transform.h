// Starts to transform a range.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/transform.h>

/// `async::transform([policy,] first, last, [second,] result, op)` starts thrust::transform, and returns its event.
RAMJET_ASYNC_ALGORITHM(transform, Count - 1)

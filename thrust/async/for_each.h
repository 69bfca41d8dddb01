// Starts to call a function for each item.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/for_each.h>

/// `async::for_each([policy,] first, last, function)` starts thrust::for_each, and returns its event.
RAMJET_ASYNC_ALGORITHM(for_each, 2)

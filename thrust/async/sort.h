// Starts to sort a range.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/sort.h>

/// `async::sort([policy,] first, last [, comp])` starts thrust::sort, and returns its event.
RAMJET_ASYNC_ALGORITHM(sort, 2)

/// The same for thrust::stable_sort.
RAMJET_ASYNC_ALGORITHM(stable_sort, 2)

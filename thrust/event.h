// Provides thrust::event, which is defined in <thrust/future.h>.
#pragma once

#include <thrust/future.h>

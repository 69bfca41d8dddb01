// Provides thrust::universal_ptr, which is defined in <thrust/universal_allocator.h>.
#pragma once

#include <thrust/universal_allocator.h>

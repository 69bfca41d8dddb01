// thrust::universal_ptr, which is defined beside its allocator.
#pragma once

#include <thrust/universal_allocator.h>

// The memory resources of thrust::cuda, which is another name of thrust::hip.
#pragma once

#include <thrust/system/cuda/detail/memory_resource.h>
#include <thrust/system/hip/memory_resource.h>

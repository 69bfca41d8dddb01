// Provides thrust::universal_memory_resource, which is defined in <thrust/mr/device_memory_resource.h>.
#pragma once

#include <thrust/mr/device_memory_resource.h>

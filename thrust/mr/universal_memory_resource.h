// thrust::universal_memory_resource, which is defined beside the device's other resources.
#pragma once

#include <thrust/mr/device_memory_resource.h>

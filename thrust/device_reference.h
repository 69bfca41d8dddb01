// Provides thrust::device_reference, which is defined in <thrust/device_ptr.h>.
#pragma once

#include <thrust/device_ptr.h>

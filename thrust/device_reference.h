// thrust::device_reference, which is defined beside the pointer that it holds.
#pragma once

#include <thrust/device_ptr.h>

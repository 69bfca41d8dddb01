// A private path of Thrust that programs include for thrust::malloc and thrust::free.
#pragma once

#include <thrust/memory.h>

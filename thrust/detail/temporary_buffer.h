// A private path of Thrust that programs include for thrust::get_temporary_buffer.
#pragma once

#include <thrust/memory.h>

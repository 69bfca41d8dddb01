// The vectors of the hip system.
#pragma once

#include <thrust/detail/vector_comparison.h>
#include <thrust/system/hip/memory.h>

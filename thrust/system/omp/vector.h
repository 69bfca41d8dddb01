// The vectors of the omp system.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/system/omp/memory.h>

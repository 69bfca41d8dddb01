// The vectors of the hip system.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/system/hip/memory.h>

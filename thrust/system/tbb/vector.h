// The vectors of the tbb system.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/system/tbb/memory.h>

// The vectors of the cpp system.
#pragma once

#include <thrust/detail/vector_comparison.h>
#include <thrust/system/cpp/memory.h>

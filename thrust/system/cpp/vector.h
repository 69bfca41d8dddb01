// The vectors of the cpp system.
#pragma once

#include <thrust/detail/vector/comparison.h>
#include <thrust/system/cpp/memory.h>

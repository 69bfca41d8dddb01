// The pointers of the tbb system, which are defined beside its allocators.
#pragma once

#include <thrust/system/tbb/memory.h>

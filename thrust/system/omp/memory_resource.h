// The memory resources of the omp system, which are defined beside its allocators.
#pragma once

#include <thrust/system/omp/memory.h>

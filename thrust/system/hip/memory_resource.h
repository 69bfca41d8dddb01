// The memory resources of the hip system, which are defined beside its allocators.
#pragma once

#include <thrust/system/hip/memory.h>

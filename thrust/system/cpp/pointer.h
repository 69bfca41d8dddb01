// The pointers of the cpp system, which are defined beside its allocators.
#pragma once

#include <thrust/system/cpp/memory.h>

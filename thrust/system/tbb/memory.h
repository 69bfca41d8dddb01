// The pointers, allocators and memory resources of the tbb system, and its malloc and free.
#pragma once

#include <thrust/detail/memory/system_memory.h>
#include <thrust/system/tbb/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::tbb {

RAMJET_DEFINE_SYSTEM_MEMORY

}  // namespace thrust::system::tbb
THRUST_NS_POSTFIX

// The pointers, allocators and memory resources of the omp system, and its malloc and free.
#pragma once

#include <thrust/detail/memory/system_memory.h>
#include <thrust/system/omp/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::omp {

RAMJET_DEFINE_SYSTEM_MEMORY

}  // namespace thrust::system::omp
THRUST_NS_POSTFIX

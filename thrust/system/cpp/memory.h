// The pointers, allocators and memory resources of the cpp system, and its malloc and free.
#pragma once

#include <thrust/detail/memory/system_memory.h>
#include <thrust/system/cpp/execution_policy.h>

THRUST_NS_PREFIX
namespace thrust::system::cpp {

RAMJET_DEFINE_SYSTEM_MEMORY

}  // namespace thrust::system::cpp
THRUST_NS_POSTFIX

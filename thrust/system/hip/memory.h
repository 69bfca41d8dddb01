// The pointers, allocators and memory resources of the hip system, and its malloc and free.
#pragma once

#include <thrust/detail/memory/system_memory.h>
#include <thrust/system/hip/execution_policy.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::system::hip {

RAMJET_DEFINE_SYSTEM_MEMORY

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif

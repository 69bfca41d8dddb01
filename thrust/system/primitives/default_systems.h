// Includes the policies of the host and the device system. The headers of omp and tbb also declare their primitives,
// without which their algorithms would run serially.
#pragma once

#include <thrust/system/cpp/execution_policy.h>
#include <thrust/system/hip/execution_policy.h>

#if THRUST_HOST_SYSTEM == THRUST_HOST_SYSTEM_OMP || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_OMP
#include <thrust/system/omp/execution_policy.h>
#endif
#if THRUST_HOST_SYSTEM == THRUST_HOST_SYSTEM_TBB || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_TBB
#include <thrust/system/tbb/execution_policy.h>
#endif

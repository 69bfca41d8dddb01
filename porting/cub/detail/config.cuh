// CUB's configuration macros and its namespace. Every header of this folder includes this one.
//
// The emulator's <hipcub/...> offers these classes to programs that do not have CUDA's names. That is why they call the
// runtime by HIP's names, and include each other by relative paths.
#pragma once

#if __has_include(<cuda_names/platform.h>)
#define RAMJET_HAS_CUDA_NAMES 1
#include <cuda_runtime.h>
#else
#define RAMJET_HAS_CUDA_NAMES 0
#endif
#include <thrust/detail/config.h>

#include "../version.cuh"

#ifdef __CUDA_ARCH__
#define CUB_PTX_ARCH __CUDA_ARCH__
#else
#define CUB_PTX_ARCH 0
#endif
#define CUB_IS_DEVICE_CODE (CUB_PTX_ARCH > 0)
#define CUB_IS_HOST_CODE (CUB_PTX_ARCH == 0)
#define CUB_INCLUDE_DEVICE_CODE CUB_IS_DEVICE_CODE
#define CUB_INCLUDE_HOST_CODE CUB_IS_HOST_CODE

#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_PTX_WARP_THREADS (1 << CUB_PTX_LOG_WARP_THREADS)
#define CUB_LOG_WARP_THREADS(architecture) CUB_PTX_LOG_WARP_THREADS
#define CUB_WARP_THREADS(architecture) CUB_PTX_WARP_THREADS

/// Marks a function that calls a Device class. Those can only be called on the host.
#define CUB_RUNTIME_FUNCTION __host__

#if defined(THRUST_CUB_WRAPPED_NAMESPACE) && !defined(CUB_WRAPPED_NAMESPACE)
#define CUB_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif

#if !RAMJET_HAS_CUDA_NAMES
// The name `cub` stays free, since HIP programs often declare it as an alias of `hipcub`.
#define CUB_NS_PREFIX namespace ramjet {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::ramjet::cub
#elif defined(CUB_WRAPPED_NAMESPACE)
#define CUB_NS_PREFIX namespace CUB_WRAPPED_NAMESPACE {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::CUB_WRAPPED_NAMESPACE::cub
#elif !defined(CUB_NS_PREFIX)
#define CUB_NS_PREFIX
#define CUB_NS_POSTFIX
#define CUB_NS_QUALIFIER ::cub
#elif !defined(CUB_NS_POSTFIX) || !defined(CUB_NS_QUALIFIER)
#error "CUB_NS_PREFIX needs CUB_NS_POSTFIX and CUB_NS_QUALIFIER: define CUB_WRAPPED_NAMESPACE=name instead"
#endif

CUB_NS_PREFIX
namespace cub {
// Thrust may be wrapped in another namespace than CUB is.
namespace thrust = THRUST_NS_QUALIFIER;
}  // namespace cub
CUB_NS_POSTFIX

// CUB's configuration macros and its namespace. Every header of this folder includes this one.
//
// The classes are defined in ramjet::cub and call the runtime by HIP's names, so that the emulator's <hipcub/...> can
// offer them too, to a program that does not have CUDA's names. The includes are relative for the same reason.
#pragma once

#if __has_include(<cuda_names/platform.h>)
#define RAMJET_HAS_CUDA_NAMES 1
#include <cuda_runtime.h>
#else
#define RAMJET_HAS_CUDA_NAMES 0
#endif
#include <thrust/detail/config.h>

#include "../version.cuh"

#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_PTX_WARP_THREADS (1 << CUB_PTX_LOG_WARP_THREADS)
#define CUB_LOG_WARP_THREADS(architecture) CUB_PTX_LOG_WARP_THREADS
#define CUB_WARP_THREADS(architecture) CUB_PTX_WARP_THREADS

/// Marks a function that calls a Device class. Those can only be called on the host.
#define CUB_RUNTIME_FUNCTION __host__

#if defined(THRUST_CUB_WRAPPED_NAMESPACE) && !defined(CUB_WRAPPED_NAMESPACE)
#define CUB_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif

#if defined(CUB_WRAPPED_NAMESPACE)
#define CUB_NS_PREFIX namespace CUB_WRAPPED_NAMESPACE {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::CUB_WRAPPED_NAMESPACE::cub
#elif !defined(CUB_NS_PREFIX)
#define CUB_NS_PREFIX
#define CUB_NS_POSTFIX
#define CUB_NS_QUALIFIER ::cub
#endif

namespace ramjet::cub {}

// Without CUDA's names, `cub` stays free, since HIP programs often declare it as an alias of `hipcub`.
#if RAMJET_HAS_CUDA_NAMES
CUB_NS_PREFIX
namespace cub {
using namespace ::ramjet::cub;
}
CUB_NS_POSTFIX
#endif

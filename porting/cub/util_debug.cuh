// CubDebug and CubDebugExit, which check the status of a runtime call.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "detail/config.cuh"

CUB_NS_PREFIX
namespace cub::detail {

inline hipError_t report(hipError_t error, bool prints, const char* file, int line) {
  if (prints && error != hipSuccess) std::fprintf(stderr, "%s:%d: %s\n", file, line, hipGetErrorString(error));
  return error;
}

inline void exit_on(hipError_t error, const char* file, int line) {
  if (detail::report(error, true, file, line) != hipSuccess) std::exit(1);
}

}  // namespace cub::detail
CUB_NS_POSTFIX

/// Evaluates to the call's error code. If CUB_STDERR is defined, it also prints a failure.
#ifdef CUB_STDERR
#define CubDebug(...) CUB_NS_QUALIFIER::detail::report(static_cast<hipError_t>(__VA_ARGS__), true, __FILE__, __LINE__)
#else
#define CubDebug(...) CUB_NS_QUALIFIER::detail::report(static_cast<hipError_t>(__VA_ARGS__), false, __FILE__, __LINE__)
#endif

/// Prints a failure and ends the program with status 1.
#define CubDebugExit(...) CUB_NS_QUALIFIER::detail::exit_on(static_cast<hipError_t>(__VA_ARGS__), __FILE__, __LINE__)

// CubDebug and CubDebugExit, which check the status of a runtime call.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

namespace cub::detail {

inline cudaError_t report(cudaError_t error, bool prints, const char* file, int line) {
  if (prints && error != cudaSuccess) std::fprintf(stderr, "%s:%d: %s\n", file, line, cudaGetErrorString(error));
  return error;
}

inline void exit_on(cudaError_t error, const char* file, int line) {
  if (detail::report(error, true, file, line) != cudaSuccess) std::exit(1);
}

}  // namespace cub::detail

/// Evaluates to the call's error code. If CUB_STDERR is defined, it also prints a failure.
#ifdef CUB_STDERR
#define CubDebug(...) ::cub::detail::report(static_cast<cudaError_t>(__VA_ARGS__), true, __FILE__, __LINE__)
#else
#define CubDebug(...) ::cub::detail::report(static_cast<cudaError_t>(__VA_ARGS__), false, __FILE__, __LINE__)
#endif

/// Prints a failure and ends the program with status 1.
#define CubDebugExit(...) ::cub::detail::exit_on(static_cast<cudaError_t>(__VA_ARGS__), __FILE__, __LINE__)

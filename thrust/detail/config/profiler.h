// With RAMJET_PROFILE_RANGES, each public call becomes a named range in a profiler: through NVTX on NVIDIA's platform,
// and through ROCTX on all others.
#pragma once

#include <thrust/detail/config.h>

#if RAMJET_PROFILING && RAMJET_ON_NVIDIA
#include <nvtx3/nvToolsExt.h>
#elif RAMJET_PROFILING
// These are declared here because ROCm's versions have put them in three different headers and two libraries.
extern "C" int roctxRangePushA(const char* message);
extern "C" int roctxRangePop();
#endif

#if !RAMJET_PROFILING
#define RAMJET_BEGIN_RANGE(name) static_cast<void>(0)
#define RAMJET_END_RANGE() static_cast<void>(0)
#elif RAMJET_ON_NVIDIA
#define RAMJET_BEGIN_RANGE(name) nvtxRangePushA(name)
#define RAMJET_END_RANGE() nvtxRangePop()
#else
#define RAMJET_BEGIN_RANGE(name) roctxRangePushA(name)
#define RAMJET_END_RANGE() roctxRangePop()
#endif

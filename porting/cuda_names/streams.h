// Maps CUDA's streams, events and host functions to HIP's.
#pragma once

#include "platform.h"

// Streams
#define CUstream_st ihipStream_t  // Headers declare this to name a stream without including the runtime.
#define cudaDeviceGetStreamPriorityRange hipDeviceGetStreamPriorityRange
#define cudaStream_t hipStream_t
#define cudaStreamAddCallback hipStreamAddCallback
#define cudaStreamCallback_t hipStreamCallback_t
#define cudaStreamCreate hipStreamCreate
#define cudaStreamCreateWithFlags hipStreamCreateWithFlags
#define cudaStreamCreateWithPriority hipStreamCreateWithPriority
#define cudaStreamDefault hipStreamDefault
#define cudaStreamDestroy hipStreamDestroy
#define cudaStreamGetFlags hipStreamGetFlags
#define cudaStreamNonBlocking hipStreamNonBlocking
#define cudaStreamPerThread hipStreamPerThread
#define cudaStreamQuery hipStreamQuery
#define cudaStreamSynchronize hipStreamSynchronize
// HIP 5.2 has no name for the legacy stream, and later versions crash on some uses of theirs. So it is the null stream,
// unless that stands for each thread's own.
#if defined(hipStreamLegacy) && \
    (defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || defined(CUDA_API_PER_THREAD_DEFAULT_STREAM))
#define cudaStreamLegacy hipStreamLegacy
#else
#define cudaStreamLegacy (static_cast<hipStream_t>(nullptr))
#endif

inline hipError_t cudaStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags = 0) {
  return hipStreamWaitEvent(stream, event, flags);
}

// Events
#define CUevent_st ihipEvent_t
#define cudaEvent_t hipEvent_t
#define cudaEventBlockingSync hipEventBlockingSync
#define cudaEventCreateWithFlags hipEventCreateWithFlags
#define cudaEventDefault hipEventDefault
#define cudaEventDestroy hipEventDestroy
#define cudaEventDisableTiming hipEventDisableTiming
#define cudaEventElapsedTime hipEventElapsedTime
#define cudaEventQuery hipEventQuery
#define cudaEventRecord hipEventRecord
#define cudaEventSynchronize hipEventSynchronize

inline hipError_t cudaEventCreate(hipEvent_t* event, unsigned flags = hipEventDefault) {
  return hipEventCreateWithFlags(event, flags);
}

// Host functions
#define CUDART_CB
#define cudaHostFn_t hipHostFn_t

#if HIP_VERSION_MAJOR >= 6
#define cudaLaunchHostFunc hipLaunchHostFunc
#else
// HIP 5.2 declares hipLaunchHostFunc, but its library lacks it.
inline hipError_t cudaLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data) {
  struct host_call {
    hipHostFn_t function;
    void* data;

    static void run(hipStream_t /*stream*/, hipError_t status, void* self) {
      const host_call* call = static_cast<host_call*>(self);
      if (status == hipSuccess) call->function(call->data);
      delete call;
    }
  };
  if (function == nullptr) return hipStreamAddCallback(stream, nullptr, nullptr, 0);
  auto* call = new host_call{function, data};
  const hipError_t status = hipStreamAddCallback(stream, host_call::run, call, 0);
  if (status != hipSuccess) delete call;
  return status;
}
#endif

// Maps CUDA's stream capture and graphs to HIP's.
#pragma once

#include <cstddef>

#include "platform.h"

#define cudaGraphClone hipGraphClone
#define cudaGraphDestroy hipGraphDestroy
#define cudaGraphExecDestroy hipGraphExecDestroy
#define cudaGraphExec_t hipGraphExec_t
#define cudaGraphGetNodes hipGraphGetNodes
#define cudaGraphInstantiateWithFlags hipGraphInstantiateWithFlags
#define cudaGraphLaunch hipGraphLaunch
#define cudaGraphNode_t hipGraphNode_t
#define cudaGraph_t hipGraph_t
#define cudaStreamBeginCapture hipStreamBeginCapture
#define cudaStreamCaptureMode hipStreamCaptureMode
#define cudaStreamCaptureModeGlobal hipStreamCaptureModeGlobal
#define cudaStreamCaptureModeRelaxed hipStreamCaptureModeRelaxed
#define cudaStreamCaptureModeThreadLocal hipStreamCaptureModeThreadLocal
#define cudaStreamCaptureStatus hipStreamCaptureStatus
#define cudaStreamCaptureStatusActive hipStreamCaptureStatusActive
#define cudaStreamCaptureStatusInvalidated hipStreamCaptureStatusInvalidated
#define cudaStreamCaptureStatusNone hipStreamCaptureStatusNone
#define cudaStreamEndCapture hipStreamEndCapture
#define cudaStreamIsCapturing hipStreamIsCapturing
#define cudaThreadExchangeStreamCaptureMode hipThreadExchangeStreamCaptureMode
#define cudaStreamGetCaptureInfo hipStreamGetCaptureInfo_v2

inline hipError_t cudaGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

inline hipError_t cudaGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* failed_node,
                                       char* log, std::size_t log_bytes) {
  return hipGraphInstantiate(executable, graph, failed_node, log, log_bytes);
}

// HIP 5.2 has no user objects.
#define cudaGraphRetainUserObject hipGraphRetainUserObject
#define cudaGraphUserObjectMove hipGraphUserObjectMove
#define cudaUserObjectCreate hipUserObjectCreate
#define cudaUserObjectNoDestructorSync hipUserObjectNoDestructorSync
#define cudaUserObjectRelease hipUserObjectRelease
#define cudaUserObject_t hipUserObject_t

// The types and constants of HIP's runtime.
#pragma once

#include <cstddef>

// Each row is a name, its number in HIP and its description.
// clang-format off
#define RAMJET_EMULATOR_ERRORS(row)                                                  \
  row(hipSuccess, 0, "no error")                                                     \
  row(hipErrorInvalidValue, 1, "invalid argument")                                   \
  row(hipErrorOutOfMemory, 2, "out of memory")                                       \
  row(hipErrorNotInitialized, 3, "the runtime is not initialized")                   \
  row(hipErrorDeinitialized, 4, "the runtime is shutting down")                      \
  row(hipErrorInvalidConfiguration, 9, "invalid launch configuration")               \
  row(hipErrorInvalidPitchValue, 12, "invalid pitch")                                \
  row(hipErrorInvalidSymbol, 13, "invalid device symbol")                            \
  row(hipErrorInvalidDevicePointer, 17, "invalid device pointer")                    \
  row(hipErrorInvalidMemcpyDirection, 21, "invalid copy direction")                  \
  row(hipErrorInsufficientDriver, 35, "the driver is too old")                       \
  row(hipErrorInvalidDeviceFunction, 98, "invalid device function")                  \
  row(hipErrorNoDevice, 100, "no device is available")                               \
  row(hipErrorInvalidDevice, 101, "invalid device ordinal")                          \
  row(hipErrorInvalidContext, 201, "invalid device context")                         \
  row(hipErrorNoBinaryForGpu, 209, "no kernel was built for this device")            \
  row(hipErrorUnsupportedLimit, 215, "the device does not support this limit")       \
  row(hipErrorInvalidHandle, 400, "invalid resource handle")                         \
  row(hipErrorIllegalState, 401, "not permitted in this state")                      \
  row(hipErrorNotReady, 600, "the work has not finished")                            \
  row(hipErrorIllegalAddress, 700, "illegal memory access")                          \
  row(hipErrorLaunchOutOfResources, 701, "too many resources requested for launch")  \
  row(hipErrorLaunchTimeOut, 702, "the launch timed out")                            \
  row(hipErrorPeerAccessAlreadyEnabled, 704, "peer access is already enabled")       \
  row(hipErrorPeerAccessNotEnabled, 705, "peer access is not enabled")               \
  row(hipErrorAssert, 710, "an assertion failed on the device")                      \
  row(hipErrorHostMemoryAlreadyRegistered, 712, "host memory is already registered") \
  row(hipErrorHostMemoryNotRegistered, 713, "host memory is not registered")         \
  row(hipErrorLaunchFailure, 719, "unspecified launch failure")                      \
  row(hipErrorNotSupported, 801, "operation not supported")                          \
  row(hipErrorStreamCaptureUnsupported, 900, "not permitted during a capture")       \
  row(hipErrorStreamCaptureInvalidated, 901, "the capture failed earlier")           \
  row(hipErrorStreamCaptureMerge, 902, "two captures would merge")                   \
  row(hipErrorStreamCaptureUnmatched, 903, "the capture began on another stream")    \
  row(hipErrorStreamCaptureUnjoined, 904, "a stream has not rejoined its capture")   \
  row(hipErrorStreamCaptureIsolation, 905, "a capture would wait for outside work")  \
  row(hipErrorStreamCaptureImplicit, 906, "the null stream would join a capture")    \
  row(hipErrorCapturedEvent, 907, "the event was recorded in a capture")             \
  row(hipErrorStreamCaptureWrongThread, 908, "the capture began in another thread")  \
  row(hipErrorUnknown, 999, "unknown error")
// clang-format on

enum hipError_t : int {
#define RAMJET_EMULATOR_ENUMERATOR(name, number, description) name = (number),
  RAMJET_EMULATOR_ERRORS(RAMJET_EMULATOR_ENUMERATOR)
#undef RAMJET_EMULATOR_ENUMERATOR
};
inline constexpr hipError_t hipErrorMemoryAllocation = hipErrorOutOfMemory;
inline constexpr hipError_t hipErrorInitializationError = hipErrorNotInitialized;
inline constexpr hipError_t hipErrorInvalidResourceHandle = hipErrorInvalidHandle;

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1) : x(width), y(height), z(depth) {}
};

using hipDevice_t = int;
using hipDeviceptr_t = void*;
using hipEvent_t = struct ihipEvent_t*;
using hipStream_t = struct ihipStream_t*;
using hipGraph_t = struct ihipGraph*;
using hipGraphExec_t = struct hipGraphExec*;
using hipGraphNode_t = struct hipGraphNode*;
using hipUserObject_t = struct hipUserObject*;
using hipHostFn_t = void (*)(void* data);
using hipStreamCallback_t = void (*)(hipStream_t stream, hipError_t status, void* data);

enum hipMemcpyKind : int {
  hipMemcpyHostToHost,
  hipMemcpyHostToDevice,
  hipMemcpyDeviceToHost,
  hipMemcpyDeviceToDevice,
  hipMemcpyDefault
};

enum hipMemoryType {
  hipMemoryTypeUnregistered,
  hipMemoryTypeHost,
  hipMemoryTypeDevice,
  hipMemoryTypeManaged,
  hipMemoryTypeArray = 10,
  hipMemoryTypeUnified
};

enum hipLimit_t : int { hipLimitStackSize, hipLimitPrintfFifoSize, hipLimitMallocHeapSize };

enum hipMemoryAdvise : int {
  hipMemAdviseSetReadMostly = 1,
  hipMemAdviseUnsetReadMostly,
  hipMemAdviseSetPreferredLocation,
  hipMemAdviseUnsetPreferredLocation,
  hipMemAdviseSetAccessedBy,
  hipMemAdviseUnsetAccessedBy,
  hipMemAdviseSetCoarseGrain = 100,
  hipMemAdviseUnsetCoarseGrain
};

enum hipFuncCache_t : int {
  hipFuncCachePreferNone,
  hipFuncCachePreferShared,
  hipFuncCachePreferL1,
  hipFuncCachePreferEqual
};

enum hipFuncAttribute : int {
  hipFuncAttributeMaxDynamicSharedMemorySize = 8,
  hipFuncAttributePreferredSharedMemoryCarveout
};

enum hipStreamCaptureStatus {
  hipStreamCaptureStatusNone,
  hipStreamCaptureStatusActive,
  hipStreamCaptureStatusInvalidated
};

enum hipStreamCaptureMode : int {
  hipStreamCaptureModeGlobal,
  hipStreamCaptureModeThreadLocal,
  hipStreamCaptureModeRelaxed
};

enum hipUserObjectFlags { hipUserObjectNoDestructorSync = 1 };
enum hipUserObjectRetainFlags { hipGraphUserObjectMove = 1 };

struct hipPointerAttribute_t {
  hipMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
  unsigned allocationFlags;
};

enum hipPointer_attribute : int {
  HIP_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
  HIP_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
  HIP_POINTER_ATTRIBUTE_BUFFER_ID = 7,
  HIP_POINTER_ATTRIBUTE_IS_MANAGED = 8,
  HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
  HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
  HIP_POINTER_ATTRIBUTE_RANGE_SIZE = 12
};

enum hipDeviceAttribute_t : int {
  hipDeviceAttributeCanMapHostMemory,
  hipDeviceAttributeClockRate,
  hipDeviceAttributeComputeCapabilityMajor,
  hipDeviceAttributeComputeCapabilityMinor,
  hipDeviceAttributeConcurrentKernels,
  hipDeviceAttributeConcurrentManagedAccess,
  hipDeviceAttributeCooperativeLaunch,
  hipDeviceAttributeIntegrated,
  hipDeviceAttributeL2CacheSize,
  hipDeviceAttributeManagedMemory,
  hipDeviceAttributeMaxBlockDimX,
  hipDeviceAttributeMaxBlockDimY,
  hipDeviceAttributeMaxBlockDimZ,
  hipDeviceAttributeMaxGridDimX,
  hipDeviceAttributeMaxGridDimY,
  hipDeviceAttributeMaxGridDimZ,
  hipDeviceAttributeMaxRegistersPerBlock,
  hipDeviceAttributeMaxSharedMemoryPerBlock,
  hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
  hipDeviceAttributeMaxThreadsPerBlock,
  hipDeviceAttributeMaxThreadsPerMultiProcessor,
  hipDeviceAttributeMemoryBusWidth,
  hipDeviceAttributeMemoryClockRate,
  hipDeviceAttributeMemoryPoolsSupported,
  hipDeviceAttributeMultiprocessorCount,
  hipDeviceAttributePageableMemoryAccess,
  hipDeviceAttributeWarpSize
};

struct hipDeviceProp_t {
  char name[256];
  char gcnArchName[256];
  std::size_t totalGlobalMem;
  std::size_t totalConstMem;
  std::size_t sharedMemPerBlock;
  std::size_t maxSharedMemoryPerMultiProcessor;
  std::size_t sharedMemPerMultiprocessor;
  std::size_t sharedMemPerBlockOptin;
  std::size_t memPitch;
  std::size_t textureAlignment;
  int warpSize;
  int regsPerMultiprocessor;
  int maxBlocksPerMultiProcessor;
  int regsPerBlock;
  int maxThreadsPerBlock;
  int maxThreadsPerMultiProcessor;
  int maxThreadsDim[3];
  int maxGridSize[3];
  int multiProcessorCount;
  int major;
  int minor;
  int gcnArch;
  int asicRevision;
  int clockRate;
  int memoryClockRate;
  int memoryBusWidth;
  int l2CacheSize;
  int pciBusID;
  int pciDeviceID;
  int pciDomainID;
  int canMapHostMemory;
  int concurrentKernels;
  int concurrentManagedAccess;
  int cooperativeLaunch;
  int integrated;
  int managedMemory;
  int memoryPoolsSupported;
  int pageableMemoryAccess;
  int unifiedAddressing;
  int asyncEngineCount;
  int deviceOverlap;
  int computeMode;
  int ECCEnabled;
  int isMultiGpuBoard;
  int kernelExecTimeoutEnabled;
};

/// The limits of a kernel's launch. The other fields describe code for a GPU, and are 0.
struct hipFuncAttributes {
  int maxThreadsPerBlock;
  int maxDynamicSharedSizeBytes;
  int binaryVersion;
  int cacheModeCA;
  int numRegs;
  int preferredShmemCarveout;
  int ptxVersion;
  std::size_t constSizeBytes;
  std::size_t localSizeBytes;
  std::size_t sharedSizeBytes;
};

#define hipDeviceScheduleAuto 0x0
#define hipDeviceScheduleSpin 0x1
#define hipDeviceScheduleYield 0x2
#define hipDeviceScheduleBlockingSync 0x4
#define hipDeviceMapHost 0x8

#define hipStreamDefault 0x0
#define hipStreamNonBlocking 0x1
#define hipStreamLegacy (reinterpret_cast<hipStream_t>(1))
#define hipStreamPerThread (reinterpret_cast<hipStream_t>(2))

#define hipEventDefault 0x0
#define hipEventBlockingSync 0x1
#define hipEventDisableTiming 0x2
#define hipEventReleaseToSystem 0x80000000

#define hipHostMallocDefault 0x0
#define hipHostMallocPortable 0x1
#define hipHostMallocMapped 0x2
#define hipHostMallocWriteCombined 0x4
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000

#define hipHostAllocDefault hipHostMallocDefault
#define hipHostAllocPortable hipHostMallocPortable
#define hipHostAllocMapped hipHostMallocMapped
#define hipHostAllocWriteCombined hipHostMallocWriteCombined

#define hipHostRegisterDefault 0x0
#define hipHostRegisterPortable 0x1
#define hipHostRegisterMapped 0x2

#define hipMemAttachGlobal 0x1
#define hipMemAttachHost 0x2
#define hipCpuDeviceId (-1)

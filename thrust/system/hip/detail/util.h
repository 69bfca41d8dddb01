// A private path of Thrust that programs include for a policy's stream and for throw_on_error.
#pragma once

#include <thrust/system/hip/execution_policy.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::system::hip {

/// Synchronises the policy's stream, and returns the runtime's status.
template <class Derived>
hipError_t synchronize(const execution_policy<Derived>& policy) {
  return hipStreamSynchronize(hip::stream(policy));
}

/// Like synchronize, but does nothing for a policy that does not wait, such as par_nosync.
template <class Derived>
hipError_t synchronize_optional(const execution_policy<Derived>& policy) {
  return must_perform_optional_synchronization(thrust::detail::policy_of(policy)) ? hip::synchronize(policy)
                                                                                  : hipSuccess;
}

/// Returns a handle of the stream that the null stream stands for in this file. Unlike the null stream, the handle
/// means the same to a library that was built with the other default. HIP needs none for its legacy stream.
RAMJET_ABI_TAG_VERSION_AND_STREAM THRUST_HOST_DEVICE inline hipStream_t default_stream() {
#if RAMJET_PER_THREAD_DEFAULT_STREAM
  return hipStreamPerThread;
#elif RAMJET_ON_NVIDIA
  return cudaStreamLegacy;
#else
  return nullptr;
#endif
}

}  // namespace thrust::system::hip

// These hide hip::stream, which gives the library's own code the null stream.
#define RAMJET_NAMED_STREAM                                                                       \
  template <class Policy>                                                                         \
  RAMJET_ABI_TAG_VERSION_AND_STREAM THRUST_HOST_DEVICE hipStream_t stream(const Policy& policy) { \
    hipStream_t own = system::hip::stream(policy);                                                \
    return own == nullptr ? system::hip::default_stream() : own;                                  \
  }

namespace thrust::cuda_cub {
/// Returns the policy's stream, or default_stream() if it has none.
RAMJET_NAMED_STREAM
}  // namespace thrust::cuda_cub

namespace thrust::hip_rocprim {
/// Returns the policy's stream, or default_stream() if it has none.
RAMJET_NAMED_STREAM
}  // namespace thrust::hip_rocprim
THRUST_NS_POSTFIX

#undef RAMJET_NAMED_STREAM

#endif

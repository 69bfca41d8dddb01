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

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif

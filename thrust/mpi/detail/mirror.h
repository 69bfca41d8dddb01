// Copies bytes between the host, where MPI runs, and the system of a policy.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/system/hip/common/call.h>

#include <cstring>
#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail::distributed {

/// Copies bytes within, to or from the policy's system, and then synchronises the policy's stream.
template <class Policy>
RAMJET_HOST_API void copy_and_wait([[maybe_unused]] Policy& policy, void* to, const void* from, std::size_t bytes) {
  if constexpr (is_gpu_system_v<Policy>) {
#if RAMJET_HAS_HIP
    gpu_call call(policy);
    call.will_wait();
    call.queue();
    call.copy_bytes(to, from, bytes, hipMemcpyDefault);
    call.wait();
#endif
  } else if (bytes > 0) {
    std::memcpy(to, from, bytes);
  }
}

template <class Policy>
RAMJET_HOST_API void wait_for(Policy& policy) {
  distributed::copy_and_wait(policy, nullptr, nullptr, 0);
}

/// A small array on the host, with a mirror in the memory of the policy's system. On a host system both are the same
/// array.
template <class T, class Policy>
class mirror {
  static constexpr bool is_on_gpu = is_gpu_system_v<Policy>;

 public:
  mirror(Policy& policy, std::size_t size) : host_(size), device_(policy, is_on_gpu ? size : 0) {}

  T& operator[](std::size_t index) { return host_[index]; }
  T* on_host() { return host_.data(); }
  T* on_system() { return is_on_gpu ? device_.get() : on_host(); }

  RAMJET_HOST_API void upload(std::size_t count) { copy(on_system(), on_host(), count); }
  RAMJET_HOST_API void download(std::size_t count) { copy(on_host(), on_system(), count); }

 private:
  RAMJET_HOST_API void copy(T* to, const T* from, std::size_t count) {
    if (is_on_gpu) distributed::copy_and_wait(device_.policy(), to, from, count * sizeof(T));
  }

  std::vector<T> host_;
  scratch_buffer<T, Policy> device_;
};

}  // namespace thrust::detail::distributed
THRUST_NS_POSTFIX

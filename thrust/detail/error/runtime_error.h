// Turns the HIP runtime's error numbers into exceptions.
#pragma once

#include <thrust/detail/error/errors.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/system/system_error.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

class runtime_category final : public std::error_category {
 public:
  [[nodiscard]] const char* name() const noexcept override { return RAMJET_ON_NVIDIA ? "cuda" : "hip"; }

  [[nodiscard]] RAMJET_COLD std::string message(int code) const override {
    const auto error = static_cast<hipError_t>(code);
    return std::string(hipGetErrorName(error)) + ": " + hipGetErrorString(error);
  }
};

}  // namespace detail

namespace system {

/// The category of the GPU runtime's error numbers.
inline const error_category& hip_category() noexcept {
  static const thrust::detail::runtime_category category;
  return category;
}

/// The same object as hip_category().
inline const error_category& cuda_category() noexcept { return hip_category(); }

}  // namespace system

using system::cuda_category;
using system::hip_category;

namespace detail {

/// Clears the runtime's last error, which successful calls leave set and which would be blamed on the next launch.
inline void clear_last_error() noexcept { static_cast<void>(hipGetLastError()); }

[[noreturn]] RAMJET_COLD inline void throw_runtime_error(hipError_t error, const char* activity) {
  if (error == hipErrorStreamCaptureUnsupported || error == hipErrorStreamCaptureImplicit) {
    clear_last_error();
    throw thrust::system_error(static_cast<int>(error), hip_category(),
                               error_message(std::string(activity) + " failed, because a graph is being captured"));
  }
  if (!RAMJET_ON_NVIDIA && error == hipErrorInvalidDeviceFunction) {
    clear_last_error();
    throw thrust::system_error(
        static_cast<int>(error), hip_category(),
        error_message(std::string(activity) +
                      " failed, because the program was not built for this GPU, or because a "
                      "global constructor or destructor ran while HIP had not registered the kernels"));
  }
  // HIP 5.2 reports a missing GPU as an invalid device, which is misleading, so the message names the real cause.
  int devices = 0;
  const bool no_gpu = error != hipErrorLaunchFailure && (hipGetDeviceCount(&devices) != hipSuccess || devices == 0);
  clear_last_error();
  const std::string cause = std::string(activity) + (no_gpu ? " failed, because no usable GPU was found" : " failed");
  throw thrust::system_error(static_cast<int>(error), hip_category(), error_message(cause));
}

/// Throws a system_error unless `status` is success. The message is `activity` followed by " failed".
inline void check(hipError_t status, const char* activity) {
  if (status != hipSuccess) throw_runtime_error(status, activity);
}

}  // namespace detail

namespace system::hip {

/// Throws a system_error with this message unless `status` is success.
inline void throw_on_error(hipError_t status, const char* message = "") {
  if (status == hipSuccess) return;
  thrust::detail::clear_last_error();
  throw thrust::system_error(static_cast<int>(status), hip_category(), message);
}

}  // namespace system::hip
}  // namespace thrust
THRUST_NS_POSTFIX

#endif

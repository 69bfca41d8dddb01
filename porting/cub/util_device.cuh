// CUB's queries about the current device.
#pragma once

#include "util_debug.cuh"
#include "util_type.cuh"

CUB_NS_PREFIX
namespace cub {

/// Returns -1 after an error.
inline int CurrentDevice() {
  int device = 0;
  return hipGetDevice(&device) == hipSuccess ? device : -1;
}

/// Returns -1 after an error.
inline int DeviceCount() {
  int count = 0;
  return hipGetDeviceCount(&count) == hipSuccess ? count : -1;
}

/// Makes a device the current one for as long as the object lives.
class SwitchDevice {
 public:
  explicit SwitchDevice(int device) : previous_(CurrentDevice()), switches_(device != previous_) {
    if (switches_) static_cast<void>(CubDebug(hipSetDevice(device)));
  }

  SwitchDevice(const SwitchDevice&) = delete;
  SwitchDevice& operator=(const SwitchDevice&) = delete;

  ~SwitchDevice() {
    if (switches_) static_cast<void>(CubDebug(hipSetDevice(previous_)));
  }

 private:
  int previous_;
  bool switches_;
};

/// Sets `version` to the device's compute capability, as 100 * major + 10 * minor.
inline hipError_t SmVersion(int& version, int device = CurrentDevice()) {
  int major = 0;
  int minor = 0;
  hipError_t status = hipDeviceGetAttribute(&major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (status == hipSuccess) status = hipDeviceGetAttribute(&minor, hipDeviceAttributeComputeCapabilityMinor, device);
  if (status == hipSuccess) version = 100 * major + 10 * minor;
  return status;
}

inline hipError_t SyncStream(hipStream_t stream) { return hipStreamSynchronize(stream); }

}  // namespace cub
CUB_NS_POSTFIX

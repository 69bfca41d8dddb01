// Remembers an allocation of the runtime: its device, and which allocation it was.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_HAS_HIP

namespace thrust::detail {

/// hipDeviceReset frees memory behind its owner's back, and the address may then go to someone else. The runtime's
/// number for an allocation is never used again, so it tells the two apart.
class allocation_id {
 public:
  allocation_id() = default;
  explicit allocation_id(const void* address) noexcept { static_cast<void>(query(address, id_)); }

  /// Whether the allocation at `address` has been freed since. False if the runtime cannot say.
  [[nodiscard]] bool is_lost(const void* address) const noexcept {
    if (id_ == 0) return false;
    unsigned long long now = 0;
    const hipError_t status = query(address, now);
    return status == hipErrorInvalidValue || (status == hipSuccess && now != id_);
  }

 private:
  static hipError_t query(const void* address, unsigned long long& id) noexcept {
    const hipError_t status = hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, const_cast<void*>(address));
    if (status != hipSuccess) clear_last_error();
    return status;
  }

  unsigned long long id_ = 0;
};

/// Makes a device the current one while it lives. If the runtime refuses, the calls that follow report that.
class device_visit {
 public:
  static constexpr int none = -1;

  explicit device_visit(int device) noexcept {
    int current = none;
    if (device != none && hipGetDevice(&current) == hipSuccess && current != device &&
        hipSetDevice(device) == hipSuccess) {
      previous_ = current;
    }
  }

  ~device_visit() {
    if (previous_ != none && hipSetDevice(previous_) != hipSuccess) clear_last_error();
  }

  device_visit(const device_visit&) = delete;
  device_visit& operator=(const device_visit&) = delete;

 private:
  int previous_ = none;
};

}  // namespace thrust::detail

#endif

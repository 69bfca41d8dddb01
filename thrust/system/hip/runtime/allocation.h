// Identifies an allocation of the runtime across hipDeviceReset, and switches to the device that owns it.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// The runtime's id of an allocation. hipDeviceReset frees memory without its owner's knowledge, and the address may
/// then be allocated again. Ids are never reused, so they tell the old allocation from the new one.
class allocation_id {
 public:
  allocation_id() = default;
  explicit allocation_id(const void* address) noexcept { static_cast<void>(query(address, id_)); }

  /// Whether the allocation at `address` has been freed since this id was taken. It is false if the runtime cannot say.
  [[nodiscard]] bool is_lost(const void* address) const noexcept {
    if (id_ == 0) return false;
    unsigned long long now = 0;
    const hipError_t status = query(address, now);
    return status == hipErrorInvalidValue || (status == hipSuccess && now != id_);
  }

  /// Whether the runtime knew of an allocation at the address.
  [[nodiscard]] bool is_known() const noexcept { return id_ != 0; }

  /// Whether the two may be the same allocation: their ids are equal, or the runtime does not know one of them.
  [[nodiscard]] bool may_equal(const allocation_id& other) const noexcept {
    return id_ == other.id_ || id_ == 0 || other.id_ == 0;
  }

 private:
  static hipError_t query(const void* address, unsigned long long& id) noexcept {
    const hipError_t status = hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, const_cast<void*>(address));
    if (status != hipSuccess) clear_last_error();
    return status;
  }

  unsigned long long id_ = 0;
};

/// Makes `device` current for the lifetime of this object. If that fails, the calls that follow report the error.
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
THRUST_NS_POSTFIX

#endif

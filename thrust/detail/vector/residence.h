// Records which device and which allocation a vector's memory belongs to, so that the vector stays safe to use after
// the current device changes or is reset.
#pragma once

#include <thrust/detail/memory/system_allocator.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// For host memory and users' allocators there is nothing to record. The specialisation below has the real members:
/// `record` notes a new allocation, `is_lost` tells whether a device reset has freed it, and `scoped_device` returns a
/// guard that makes its device current.
template <class Memory>
struct residence {
  struct no_guard {};

  void record(const void* /*address*/) noexcept {}
  [[nodiscard]] bool is_lost(const void* /*address*/) const noexcept { return false; }
  [[nodiscard]] no_guard visit() const noexcept { return {}; }
};

#if RAMJET_HAS_HIP

template <gpu_memory_kind Kind>
class residence<gpu_memory<Kind>> {
 public:
  void record(const void* address) noexcept {
    id_ = allocation_id(address);
    // Managed and pinned memory are accessible to every device.
    if (Kind != gpu_memory_kind::device || hipGetDevice(&device_) != hipSuccess) device_ = device_visit::none;
  }

  [[nodiscard]] bool is_lost(const void* address) const noexcept { return id_.is_lost(address); }
  [[nodiscard]] device_visit visit() const noexcept { return device_visit(device_); }

 private:
  allocation_id id_;
  int device_ = device_visit::none;
};

template <>
class residence<cached_device_memory> : public residence<cached_device_memory::uncached> {};

#endif

/// Deduces the kind of memory of an allocator that derives from system_allocator, and void for any other.
template <class Pointer, class Memory>
Memory memory_behind(const system_allocator<Pointer, Memory>* allocator);
void memory_behind(const void* allocator);

template <class Allocator>
using residence_for = residence<decltype(detail::memory_behind(std::declval<const Allocator*>()))>;

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Where a vector's memory lives, so that the vector outlasts a change of the current device and a reset.
#pragma once

#include <thrust/detail/memory/system_allocator.h>

namespace thrust::detail {

/// Of host memory, and of a user's allocator, nothing is known.
template <class Memory>
struct residence {
  struct nowhere {};

  void record(const void* /*address*/) noexcept {}
  [[nodiscard]] bool is_lost(const void* /*address*/) const noexcept { return false; }
  [[nodiscard]] nowhere visit() const noexcept { return {}; }
};

#if RAMJET_HAS_HIP

template <gpu_memory_kind Kind>
class residence<gpu_memory<Kind>> {
 public:
  void record(const void* address) noexcept {
    id_ = allocation_id(address);
    // Every device reaches the other kinds.
    if (Kind != gpu_memory_kind::device || hipGetDevice(&device_) != hipSuccess) device_ = device_visit::none;
  }

  [[nodiscard]] bool is_lost(const void* address) const noexcept { return id_.is_lost(address); }
  [[nodiscard]] device_visit visit() const noexcept { return device_visit(device_); }

 private:
  allocation_id id_;
  int device_ = device_visit::none;
};

#endif

template <class Pointer, class Memory>
Memory memory_behind(const system_allocator<Pointer, Memory>* allocator);
void memory_behind(const void* allocator);

template <class Allocator>
using residence_for = residence<decltype(detail::memory_behind(std::declval<const Allocator*>()))>;

}  // namespace thrust::detail

// What the alias analysis knows of GPU memory.
#pragma once

#include <thrust/detail/primitive/footprint.h>
#include <thrust/system/hip/runtime/allocation.h>

#if RAMJET_HAS_HIP

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Tells footprint.h how to test GPU memory for overlap. Reading a permutation's indices would need a launch and a
/// synchronisation. It compares allocations instead, since an array never spans two.
struct gpu_arrays {
  static constexpr bool reads_indices = false;
  static constexpr bool suspects_every_functor = false;

  /// `word` may be any bits. No allocation is as large as a terabyte, so most words need no call of the runtime.
  static bool points_into_array_of(std::uintptr_t word, std::uintptr_t address) {
    if ((word < address ? address - word : word - address) >> 40 != 0) return false;
    const allocation_id pointed_to(reinterpret_cast<void*>(word));
    return pointed_to.is_known() && pointed_to.may_equal(allocation_id(reinterpret_cast<void*>(address)));
  }

  static bool may_share_array(std::uintptr_t first, std::uintptr_t second) {
    return allocation_id(reinterpret_cast<void*>(first)).may_equal(allocation_id(reinterpret_cast<void*>(second)));
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

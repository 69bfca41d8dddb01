// Which provider serves a call: rocPRIM, or the native kernels where rocPRIM would not be right.
#pragma once

#include <thrust/system/hip/call.h>

#if RAMJET_HAS_HIP

#if RAMJET_USE_ROCPRIM
#include <rocprim/rocprim_version.hpp>
#endif

namespace thrust::detail {

namespace native {
struct provider {};
}  // namespace native

namespace via_rocprim {
struct provider {};
}  // namespace via_rocprim

/// `Preferred` if rocPRIM can serve the call correctly, else the native kernels.
template <class Preferred, bool RocprimCan>
using provider_for = std::conditional_t<RocprimCan, Preferred, native::provider>;

/// The provider of a call that asks for no other.
using default_provider = provider_for<via_rocprim::provider, RAMJET_USE_ROCPRIM>;

/// Whether rocPRIM's tiles can hold values of these types: it constructs arrays of them, copies their bytes, and aligns
/// their shared memory to 8 at most.
template <class... Ts>
inline constexpr bool rocprim_holds_v = ((std::is_default_constructible_v<Ts> && std::is_trivially_copyable_v<Ts> &&
                                          std::is_copy_assignable_v<Ts> && sizeof(Ts) <= 64 && alignof(Ts) <= 8) &&
                                         ...);

/// What rocPRIM can count in 32 bits, with room for its rounding up to whole tiles.
inline constexpr std::size_t most_items_in_32_bits = (std::size_t{1} << 31) - (std::size_t{1} << 20);

template <class Provider, class... Args>
RAMJET_HOST_API void provide_within_32_bits(Provider provider, std::size_t size, Args&&... args) {
  if (size <= most_items_in_32_bits) {
    provide(provider, args...);
  } else {
    provide(native::provider(), args...);
  }
}

/// The methods of a rocPRIM call that are not safe everywhere.
enum rocprim_method : unsigned {
  /// It clears memory with hipMemsetAsync, which a graph of HIP 6 replays with the pattern of a later call.
  by_memset = 1,
  /// It is a single pass with decoupled look-back, which hangs if a block waits for one that cannot start.
  by_look_back = 2,
  /// It tells real operands from unset ones by a mark that is new for each call, and a replay would reuse that mark.
  by_marks = 4,
};

#if !RAMJET_ON_NVIDIA && HIP_VERSION_MAJOR == 6
inline constexpr unsigned unsafe_in_graphs = by_memset | by_marks;
#else
inline constexpr unsigned unsafe_in_graphs = by_marks;
#endif

/// Whether this version of rocPRIM takes a look-back's tile from the block's index, and so needs blocks to start in
/// order. The versions in ROCm 5.3 and 7.2 draw tiles from an atomic counter wherever that matters.
constexpr bool needs_blocks_in_order(int major, int minor) {
  return major * 100 + minor > 210 && major * 100 + minor < 402;
}

/// gfx94x and gfx95x are made of several dies, which start their blocks independently when processes share the GPU.
constexpr bool may_reorder_blocks(int major, int minor) { return major == 9 && (minor == 4 || minor == 5); }

#if RAMJET_USE_ROCPRIM
inline constexpr bool look_back_needs_blocks_in_order =
    needs_blocks_in_order(ROCPRIM_VERSION_MAJOR, ROCPRIM_VERSION_MINOR);
#else
inline constexpr bool look_back_needs_blocks_in_order = false;
#endif

/// Whether rocPRIM's look-back may hang on the current GPU.
RAMJET_HOST_API inline bool look_back_may_hang() {
  if (!look_back_needs_blocks_in_order) return false;
  int device = 0;
  int major = 0;
  int minor = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  check(hipDeviceGetAttribute(&major, hipDeviceAttributeComputeCapabilityMajor, device), "asking for the GPU's chip");
  check(hipDeviceGetAttribute(&minor, hipDeviceAttributeComputeCapabilityMinor, device), "asking for the GPU's chip");
  return may_reorder_blocks(major, minor);
}

/// Calls `queue(provider)`, or `queue(native::provider())` if one of rocPRIM's `Methods` is not safe for this call.
template <unsigned Methods, class Provider, class Queue>
RAMJET_HOST_API void queue_safely([[maybe_unused]] gpu_call& call, Provider provider, const Queue& queue) {
  if constexpr (std::is_same_v<Provider, via_rocprim::provider>) {
    if constexpr ((Methods & by_look_back) != 0 && look_back_needs_blocks_in_order) {
      if (look_back_may_hang()) return queue(native::provider());
    }
    if constexpr ((Methods & unsafe_in_graphs) != 0) {
      // Temporary storage may be measured outside a capture, and then used inside one.
      if (call.only_measures())
        return call.measure_larger([&] { queue(provider); }, [&] { queue(native::provider()); });
      if (call.capture()) return queue(native::provider());
    }
  }
  queue(provider);
}

}  // namespace thrust::detail

#endif

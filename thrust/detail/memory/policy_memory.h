// The default malloc, free, get_temporary_buffer and return_temporary_buffer. A user's policy may overload each of
// them.
#pragma once

#include <thrust/detail/execute_with_allocator.h>
#include <thrust/system/hip/execution_policy.h>
#include <thrust/system/hip/runtime/scratch_cache.h>

#include <cstdlib>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

/// The return type of the default malloc. It lets uses_scratch_cache_v detect a user's overload.
struct system_block {
  void* address;
  [[nodiscard]] THRUST_HOST_DEVICE void* get() const { return address; }
};

template <class Derived>
THRUST_HOST_DEVICE system_block malloc(execution_policy<Derived>& /*policy*/, std::size_t bytes) {
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if (is_gpu_system_v<Derived> && !in_kernel()) return {allocate_gpu_memory(gpu_memory_kind::device, bytes)};
#endif
  return {::malloc(bytes)};  // NOLINT(cppcoreguidelines-no-malloc): the only allocator that kernels have
}

template <class Derived, class Pointer>
THRUST_HOST_DEVICE void free(execution_policy<Derived>& /*policy*/, Pointer block) {
  void* const address = const_cast<void*>(static_cast<const void*>(thrust::raw_pointer_cast(block)));
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if (is_gpu_system_v<Derived> && !in_kernel()) {
    runtime_free(gpu_memory_kind::device, address);
    return;
  }
#endif
  ::free(address);  // NOLINT(cppcoreguidelines-no-malloc)
}

/// Whether temporary storage comes from scratch_cache, as it does on a GPU unless the user has overloaded malloc.
template <class Derived>
inline constexpr bool uses_scratch_cache_v =
    is_gpu_system_v<Derived>&& std::is_same_v<decltype(malloc(std::declval<Derived&>(), std::size_t())), system_block>;

RAMJET_ANY_CALLEE
template <class T, class Derived>
THRUST_HOST_DEVICE pair<pointer<T, Derived>, std::ptrdiff_t> get_temporary_buffer(execution_policy<Derived>& policy,
                                                                                  std::ptrdiff_t count) {
  Derived& derived = detail::derived_cast(policy);
  void* address = nullptr;
  if (count < 0 || static_cast<std::size_t>(count) > static_cast<std::size_t>(PTRDIFF_MAX) / sizeof(T)) return {};
  const std::size_t bytes = static_cast<std::size_t>(count) * sizeof(T);
  if constexpr (has_allocator_v<Derived>) {
    address = derived.allocate_bytes(bytes);
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  } else if constexpr (uses_scratch_cache_v<Derived>) {
    address = in_kernel() ? malloc(derived, bytes).get()
                          : scratch_cache::instance().take(gpu_memory_kind::device, bytes, hip::stream(derived));
#endif
  } else {
    address = thrust::raw_pointer_cast(malloc(derived, bytes));
  }
  return {pointer<T, Derived>(static_cast<T*>(address)), address == nullptr ? 0 : count};
}

RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void return_temporary_buffer(execution_policy<Derived>& policy, Pointer buffer) {
  Derived& derived = detail::derived_cast(policy);
#if RAMJET_HAS_HIP && !RAMJET_DEVICE_PASS
  if constexpr (uses_scratch_cache_v<Derived>) {
    void* const address = thrust::raw_pointer_cast(buffer);
    if (!in_kernel() && scratch_cache::instance().give_back(address, hip::stream(derived), true)) {
      if (must_perform_optional_synchronization(derived) && !stream_capture(hip::stream(derived)))
        scratch_cache::instance().trim();
      return;
    }
  }
#endif
  free(derived, buffer);
}

RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void return_temporary_buffer(execution_policy<Derived>& policy, Pointer buffer,
                                                [[maybe_unused]] std::ptrdiff_t count) {
  if constexpr (has_allocator_v<Derived>) {
    auto* const address = thrust::raw_pointer_cast(buffer);
    detail::derived_cast(policy).deallocate_bytes(address, static_cast<std::size_t>(count) * sizeof(*address));
  } else {
    return_temporary_buffer(detail::derived_cast(policy), buffer);
  }
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

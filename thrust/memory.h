// Tagged pointers and references, and raw memory on any system.
#pragma once

#include <thrust/detail/memory/policy_memory.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/detail/raw_reference_cast.h>

THRUST_NS_PREFIX
namespace thrust {

/// Allocates `bytes` of uninitialised memory on the policy's system, which thrust::free must free. When memory runs
/// out, a host system returns a null pointer and a GPU throws std::bad_alloc.
RAMJET_ANY_CALLEE
template <class Derived>
THRUST_HOST_DEVICE pointer<void, Derived> malloc(const detail::execution_policy_base<Derived>& policy,
                                                 std::size_t bytes) {
  const detail::named_call named("thrust::malloc");
  using detail::generic::malloc;
  return pointer<void, Derived>(thrust::raw_pointer_cast(malloc(detail::policy_of(policy), bytes)));
}

/// Allocates uninitialised memory for `count` objects of type `T`, with the same rules as the untyped `malloc`. It also
/// throws std::bad_alloc if the size in bytes overflows.
///
///     auto memory = thrust::malloc<int>(thrust::device, 100);
///     thrust::free(thrust::device, memory);
template <class T, class Derived>
THRUST_HOST_DEVICE pointer<T, Derived> malloc(const detail::execution_policy_base<Derived>& policy, std::size_t count) {
  const detail::named_call named("thrust::malloc");
  if (count > SIZE_MAX / sizeof(T)) detail::fail<system::detail::bad_alloc>("no memory is large enough for this count");
  return pointer<T, Derived>(static_cast<T*>(thrust::malloc(policy, count * sizeof(T)).get()));
}

/// Frees memory that thrust::malloc returned for the same system, and calls no destructor.
RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void free(const detail::execution_policy_base<Derived>& policy, Pointer block) {
  RAMJET_DISPATCH(free, policy, block);
}

/// Allocates uninitialised memory for `count` objects from the source of the policy's temporary storage. Returns the
/// pointer and the number of objects that fit, which is 0 if no memory was obtained.
///
///     auto [memory, size] = thrust::get_temporary_buffer<int>(thrust::device, 100);  // size is 100
///     thrust::return_temporary_buffer(thrust::device, memory, size);
RAMJET_ANY_CALLEE
template <class T, class Derived>
THRUST_HOST_DEVICE pair<pointer<T, Derived>, std::ptrdiff_t> get_temporary_buffer(
    const detail::execution_policy_base<Derived>& policy, std::ptrdiff_t count) {
  const detail::named_call named("thrust::get_temporary_buffer");
  using detail::generic::get_temporary_buffer;
  const auto buffer = get_temporary_buffer<T>(detail::policy_of(policy), count);
  return {pointer<T, Derived>(thrust::raw_pointer_cast(buffer.first)), static_cast<std::ptrdiff_t>(buffer.second)};
}

/// Frees memory that get_temporary_buffer returned. It is safe to call while work on the policy's stream still uses
/// that memory.
RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void return_temporary_buffer(const detail::execution_policy_base<Derived>& policy, Pointer buffer,
                                                std::ptrdiff_t count) {
  RAMJET_DISPATCH(return_temporary_buffer, policy, buffer, count);
}

}  // namespace thrust
THRUST_NS_POSTFIX

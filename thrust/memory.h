// Tagged pointers and references, and raw memory on any system.
#pragma once

#include <thrust/detail/memory/policy_memory.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/detail/raw_reference_cast.h>

namespace thrust {

/// Allocates `bytes` in the memory of the policy's system; give them back with thrust::free. When memory runs out, a
/// host system returns a null pointer and a GPU throws a std::bad_alloc.
RAMJET_ANY_CALLEE
template <class Derived>
THRUST_HOST_DEVICE pointer<void, Derived> malloc(const detail::execution_policy_base<Derived>& policy,
                                                 std::size_t bytes) {
  const detail::named_call named("thrust::malloc");
  using detail::generic::malloc;
  return pointer<void, Derived>(thrust::raw_pointer_cast(malloc(detail::policy_of(policy), bytes)));
}

/// The same, for `count` objects of type T, which it does not construct.
template <class T, class Derived>
THRUST_HOST_DEVICE pointer<T, Derived> malloc(const detail::execution_policy_base<Derived>& policy, std::size_t count) {
  const detail::named_call named("thrust::malloc");
  if (count > SIZE_MAX / sizeof(T)) detail::fail<system::detail::bad_alloc>("no memory is large enough for this count");
  return pointer<T, Derived>(static_cast<T*>(thrust::malloc(policy, count * sizeof(T)).get()));
}

/// Frees what thrust::malloc gave for the same system.
RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void free(const detail::execution_policy_base<Derived>& policy, Pointer block) {
  RAMJET_DISPATCH(free, policy, block);
}

/// Borrows room for `count` objects from where the policy's algorithms get their scratch memory. Returns the room and
/// how many objects fit in it, which is 0 if there is none.
RAMJET_ANY_CALLEE
template <class T, class Derived>
THRUST_HOST_DEVICE pair<pointer<T, Derived>, std::ptrdiff_t> get_temporary_buffer(
    const detail::execution_policy_base<Derived>& policy, std::ptrdiff_t count) {
  const detail::named_call named("thrust::get_temporary_buffer");
  using detail::generic::get_temporary_buffer;
  const auto buffer = get_temporary_buffer<T>(detail::policy_of(policy), count);
  return {pointer<T, Derived>(thrust::raw_pointer_cast(buffer.first)), static_cast<std::ptrdiff_t>(buffer.second)};
}

/// Gives back what get_temporary_buffer lent. Work on the policy's stream may still be using it.
RAMJET_ANY_CALLEE
template <class Derived, class Pointer>
THRUST_HOST_DEVICE void return_temporary_buffer(const detail::execution_policy_base<Derived>& policy, Pointer buffer,
                                                std::ptrdiff_t count) {
  RAMJET_DISPATCH(return_temporary_buffer, policy, buffer, count);
}

}  // namespace thrust

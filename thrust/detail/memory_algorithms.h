// Constructs and destroys the objects of a range. This runs in the calling thread, or on the GPU if only the GPU can
// access the memory.
#pragma once

#include <thrust/for_each.h>
#include <thrust/uninitialized_fill.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class Iterator>
inline constexpr bool is_gpu_only_v =
    is_gpu_system_v<iterator_system_t<Iterator>> && !std::is_reference_v<iterator_reference_t<Iterator>>;

template <class Allocator, class T>
using rebound_traits = typename std::allocator_traits<remove_cvref_t<Allocator>>::template rebind_traits<T>;

template <class Allocator, class T>
using rebound_allocator = typename rebound_traits<Allocator, T>::allocator_type;

RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE auto* raw_address(const Iterator& iterator) {
  return thrust::addressof(thrust::raw_reference_cast(*iterator));
}

/// Returns `T(args...)`. The static_assert keeps a single argument from turning that into a C-style cast.
RAMJET_BEGIN_USERS_CONVERSIONS
RAMJET_ANY_CALLEE
template <class T, class... Args>
THRUST_HOST_DEVICE T constructed(Args&&... args) {
  static_assert(std::is_constructible_v<T, Args...>, "the type has no constructor for these arguments");
  return T(std::forward<Args>(args)...);
}
RAMJET_END_USERS_CONVERSIONS

}  // namespace detail

// The overloads with an allocator call its `construct` and `destroy`, except on memory that only the GPU can access.

/// Destroys one object.
RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE void destroy_at(T* object) noexcept {
  object->~T();
}

template <class Allocator, class T>
void destroy_at(const Allocator& allocator, T* object) noexcept {
  detail::rebound_allocator<Allocator, T> rebound(allocator);
  detail::rebound_traits<Allocator, T>::destroy(rebound, object);
}

/// Destroys each object of a range, and returns the range's end.
RAMJET_ANY_CALLEE
template <class ForwardIterator>
RAMJET_API ForwardIterator destroy(ForwardIterator first, ForwardIterator last) noexcept {
  if constexpr (!detail::is_gpu_only_v<ForwardIterator>) {
    for (; first != last; ++first) thrust::destroy_at(detail::raw_address(first));
  } else if constexpr (!std::is_trivially_destructible_v<detail::value_t<ForwardIterator>>) {
    iterator_system_t<ForwardIterator> policy;
    detail::generic::destroy_each(policy, first, last, detail::destroy_element());
  }
  return last;
}

template <class Allocator, class ForwardIterator>
RAMJET_HOST_API ForwardIterator destroy([[maybe_unused]] const Allocator& allocator, ForwardIterator first,
                                        ForwardIterator last) noexcept {
  if constexpr (detail::is_gpu_only_v<ForwardIterator>) {
    thrust::destroy(first, last);
  } else {
    for (; first != last; ++first) thrust::destroy_at(allocator, detail::raw_address(first));
  }
  return last;
}

/// As destroy, for `n` objects.
RAMJET_ANY_CALLEE
template <class ForwardIterator, class Size>
RAMJET_API ForwardIterator destroy_n(ForwardIterator first, Size n) noexcept {
  return thrust::destroy(first, detail::advanced(first, n));
}

template <class Allocator, class ForwardIterator, class Size>
RAMJET_HOST_API ForwardIterator destroy_n(const Allocator& allocator, ForwardIterator first, Size n) noexcept {
  return thrust::destroy(allocator, first, detail::advanced(first, n));
}

/// Constructs each object of an uninitialised range from `args`. If a constructor throws, the objects constructed so
/// far are destroyed. For memory that only the GPU can access, the caller constructs one object and the GPU copies it.
RAMJET_ANY_CALLEE
template <class ForwardIterator, class... Args>
RAMJET_API void uninitialized_construct(ForwardIterator first, ForwardIterator last, const Args&... args) {
  const detail::named_call named("thrust::uninitialized_construct");
  detail::check_range(first, last);
  if constexpr (detail::is_gpu_only_v<ForwardIterator>) {
    thrust::uninitialized_fill(first, last, detail::constructed<detail::value_t<ForwardIterator>>(args...));
  } else {
    detail::rollback<ForwardIterator> made{first, first};
    for (; made.last != last; ++made.last) detail::construct_in(detail::raw_address(made.last), args...);
    made.first = made.last;
  }
}

/// As uninitialized_construct, but through the allocator's `construct` if the caller can access the memory.
template <class Allocator, class ForwardIterator, class... Args>
RAMJET_HOST_API void uninitialized_construct_with_allocator([[maybe_unused]] const Allocator& allocator,
                                                            ForwardIterator first, ForwardIterator last,
                                                            const Args&... args) {
  const detail::named_call named("thrust::uninitialized_construct_with_allocator");
  if constexpr (detail::is_gpu_only_v<ForwardIterator>) {
    thrust::uninitialized_construct(first, last, args...);
  } else {
    using traits = detail::rebound_traits<Allocator, detail::value_t<ForwardIterator>>;
    detail::check_range(first, last);
    typename traits::allocator_type rebound(allocator);
    ForwardIterator next = first;
    try {
      for (; next != last; ++next) traits::construct(rebound, detail::raw_address(next), args...);
    } catch (...) {
      thrust::destroy(rebound, first, next);
      throw;
    }
  }
}

/// As uninitialized_construct, for `n` objects.
RAMJET_ANY_CALLEE
template <class ForwardIterator, class Size, class... Args>
RAMJET_API void uninitialized_construct_n(ForwardIterator first, Size n, const Args&... args) {
  thrust::uninitialized_construct(first, detail::advanced(first, n), args...);
}

/// As uninitialized_construct_with_allocator, for `n` objects.
template <class Allocator, class ForwardIterator, class Size, class... Args>
RAMJET_HOST_API void uninitialized_construct_n_with_allocator(const Allocator& allocator, ForwardIterator first, Size n,
                                                              const Args&... args) {
  thrust::uninitialized_construct_with_allocator(allocator, first, detail::advanced(first, n), args...);
}

}  // namespace thrust
THRUST_NS_POSTFIX

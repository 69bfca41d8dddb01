// How kernels read, write and prefetch items through a user's iterator, and when those accesses can be vectorised.
//
// These functions also make nvcc report host-only code behind an iterator, which it would otherwise drop silently.
#pragma once

#include <thrust/cooperative/detail/wave.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/primitive/run_on.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstdint>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {
template <class BidirectionalIterator>
class reverse_iterator;
}  // namespace thrust

namespace thrust::detail::native {

/// `iterator + count`, or the iterator itself if it is `absent`. Unlike detail::advanced it needs random access, and
/// has no branch.
template <class Iterator, class Index>
THRUST_HOST_DEVICE Iterator iterator_at(const Iterator& iterator, [[maybe_unused]] Index count) {
  if constexpr (is_present_v<Iterator>) {
    return iterator + static_cast<difference_t<Iterator>>(count);
  } else {
    return iterator;
  }
}

/// `iterator[index]`, with a wrapped reference such as device_reference unwrapped to a raw one.
template <class Iterator, class Index>
__device__ decltype(auto) at(const Iterator& iterator, Index index) {
  if constexpr (std::is_pointer_v<Iterator>) {
    return iterator[index];
  } else {
    detail::check_iterators(iterator);
    return thrust::raw_reference_cast(*native::iterator_at(iterator, index));
  }
}

/// Whether the item satisfies `predicate`.
template <class Predicate, class Iterator, class Index>
__device__ bool satisfies(const Predicate& predicate, const Iterator& iterator, Index index) {
  if constexpr (has_lazy_items_v<Iterator>) {
    detail::check_iterators(iterator);
    return detail::call_on_item<bool>(predicate, native::iterator_at(iterator, index));
  } else {
    return predicate(native::at(iterator, index));
  }
}

/// Returns a copy of `iterator[index]`, converted to T.
template <class T, class Iterator, class Index>
__device__ T load(const Iterator& iterator, Index index) {
  if constexpr (has_lazy_items_v<Iterator> && !std::is_same_v<T, value_t<Iterator>>) {
    // This never runs. It is here because nvcc reports host-only code in this expression, but not in value_at.
    if (false) static_cast<void>(static_cast<T>(detail::as_value<value_t<Iterator>>(native::at(iterator, index))));
    return detail::value_at<T>(native::iterator_at(iterator, index));
  } else {
    return static_cast<T>(detail::as_value<value_t<Iterator>>(native::at(iterator, index)));
  }
}

/// A functor that loads `items[index]` as a T.
template <class T, class Iterator>
struct item_as {
  Iterator items;
  __device__ T operator()(std::size_t index) const { return native::load<T>(items, index); }
};

/// Assigns `value` to `iterator[index]`. It does nothing if the iterator is `absent`.
template <class Iterator, class Index, class T>
__device__ void store([[maybe_unused]] const Iterator& iterator, [[maybe_unused]] Index index,
                      [[maybe_unused]] const T& value) {
  if constexpr (std::is_pointer_v<Iterator> && std::is_arithmetic_v<T>) {
    iterator[index] = value;
  } else if constexpr (is_present_v<Iterator>) {
    RAMJET_CHECK_STORE(native::at(iterator, index), value);
    native::at(iterator, index) = value;
  }
}

/// Whether items of type T can be moved in vectors of 16 bytes, the widest load or store that a thread has.
template <class T>
inline constexpr bool is_vectorisable_v =
    16 % sizeof(T) == 0 && std::is_trivially_copyable_v<T>&& std::is_copy_assignable_v<T>;

/// The items of one vectorised load or store, or a single item if T is not vectorisable.
template <class T>
struct alignas(is_vectorisable_v<T> ? 16 : alignof(T)) item_vector {
  static constexpr int size = is_vectorisable_v<T> ? 16 / sizeof(T) : 1;
  T item[size];
};

/// Whether `Iterator` is a pointer to vectorisable items of type T. The caller must still check is_vector_aligned.
template <class Iterator, class T>
inline constexpr bool has_vector_access_v = is_vectorisable_v<T> &&
                                            (std::is_same_v<Iterator, T*> || std::is_same_v<Iterator, const T*>);

__device__ inline bool is_vector_aligned(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) % 16 == 0;
}

/// Promises the compiler that `items` is aligned to 16 bytes, so that it can vectorise the accesses.
template <class T>
__device__ T* as_aligned(T* items) {
  return static_cast<T*>(__builtin_assume_aligned(const_cast<std::remove_cv_t<T>*>(items), 16));
}

/// The iterator tuple of a zip_iterator. It is ill-formed for other iterators, and so detects one.
template <class Iterator>
using zipped_t = typename Iterator::iterator_tuple;

/// Detects a transform_iterator in the same way.
template <class Iterator>
using transformed_t = decltype(std::declval<Iterator>().functor(), std::declval<Iterator>().base());

template <class Iterator>
inline constexpr bool is_reversed_array_v = false;
template <class Base>
inline constexpr bool is_reversed_array_v<reverse_iterator<Base>> = is_contiguous_iterator_v<Base>;

template <class Iterator>
__device__ void prefetch(const Iterator& iterator, std::size_t first, std::size_t last);

template <class Tuple, std::size_t... Indices>
__device__ void prefetch_each(const Tuple& iterators, std::size_t first, std::size_t last,
                              std::index_sequence<Indices...> /*indices*/) {
  (native::prefetch(thrust::get<Indices>(iterators), first, last), ...);
}

/// Prefetches items [first, last) into the L2 cache. It looks through zip, transform and reverse iterators to the
/// arrays behind them, and ignores any other iterator.
template <class Iterator>
__device__ void prefetch([[maybe_unused]] const Iterator& iterator, [[maybe_unused]] std::size_t first,
                         [[maybe_unused]] std::size_t last) {
  if constexpr (is_contiguous_iterator_v<Iterator>) {
    const auto* const items = thrust::unwrap_contiguous_iterator(iterator);
    prefetch_bytes(items + first, items + last);
  } else if constexpr (is_detected_v<zipped_t, Iterator>) {
    native::prefetch_each(iterator.get_iterator_tuple(), first, last,
                          std::make_index_sequence<std::tuple_size_v<zipped_t<Iterator>>>());
  } else if constexpr (is_reversed_array_v<Iterator>) {
    const auto* const end = thrust::unwrap_contiguous_iterator(iterator.base());
    prefetch_bytes(end - last, end - first);
  } else if constexpr (is_detected_v<transformed_t, Iterator>) {
    native::prefetch(iterator.base(), first, last);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

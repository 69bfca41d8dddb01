// How a kernel reads and writes the items of a user's range. Under nvcc, host-only code behind an iterator is an error.
#pragma once

#include <thrust/cooperative/detail/wave.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/primitive/run_on.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstdint>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail::native {

template <class Iterator, class Index>
THRUST_HOST_DEVICE Iterator moved(const Iterator& iterator, [[maybe_unused]] Index count) {
  if constexpr (is_present_v<Iterator>) {
    return iterator + static_cast<difference_t<Iterator>>(count);
  } else {
    return iterator;
  }
}

/// The item, as a real reference where there is one.
template <class Iterator, class Index>
__device__ decltype(auto) at(const Iterator& iterator, Index index) {
  if constexpr (std::is_pointer_v<Iterator>) {
    return iterator[index];
  } else {
    detail::check_iterators(iterator);
    return thrust::raw_reference_cast(*native::moved(iterator, index));
  }
}

/// Whether the item satisfies `predicate`.
template <class Predicate, class Iterator, class Index>
__device__ bool satisfies(const Predicate& predicate, const Iterator& iterator, Index index) {
  if constexpr (has_lazy_items_v<Iterator>) {
    detail::check_iterators(iterator);
    return detail::call_on_item<bool>(predicate, iterator + static_cast<difference_t<Iterator>>(index));
  } else {
    return predicate(native::at(iterator, index));
  }
}

/// A copy of the item, converted to T.
template <class T, class Iterator, class Index>
__device__ T load(const Iterator& iterator, Index index) {
  if constexpr (has_lazy_items_v<Iterator> && !std::is_same_v<T, value_t<Iterator>>) {
    // nvcc checks only this form for host-only code.
    if (false) static_cast<void>(static_cast<T>(detail::as_value<value_t<Iterator>>(native::at(iterator, index))));
    return detail::value_at<T>(native::moved(iterator, index));
  } else {
    return static_cast<T>(detail::as_value<value_t<Iterator>>(native::at(iterator, index)));
  }
}

/// Assigns to the item, unless the iterator is absent.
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

/// Whether whole items of type T fill 16 bytes, the most that a thread moves at once.
template <class T>
inline constexpr bool fills_chunks_v =
    16 % sizeof(T) == 0 && std::is_trivially_copyable_v<T>&& std::is_copy_assignable_v<T>;

template <class T>
struct alignas(fills_chunks_v<T> ? 16 : alignof(T)) chunk {
  static constexpr int size = fills_chunks_v<T> ? 16 / sizeof(T) : 1;
  T item[size];
};

/// Whether `Iterator` reaches items of type T in chunks, once it is aligned.
template <class Iterator, class T>
inline constexpr bool has_chunks_v = fills_chunks_v<T> &&
                                     (std::is_same_v<Iterator, T*> || std::is_same_v<Iterator, const T*>);

__device__ inline bool is_chunk_aligned(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) % 16 == 0;
}

/// Tells the compiler that a chunk begins here, so that it can load neighbouring items at once.
template <class T>
__device__ T* as_aligned(T* items) {
  return static_cast<T*>(__builtin_assume_aligned(const_cast<std::remove_cv_t<T>*>(items), 16));
}

template <class Iterator>
using zipped_t = typename Iterator::iterator_tuple;

template <class Iterator>
using transformed_t = decltype(std::declval<Iterator>().functor(), std::declval<Iterator>().base());

template <class Iterator>
__device__ void prefetch(const Iterator& iterator, std::size_t first, std::size_t last);

template <class Tuple, std::size_t... Indices>
__device__ void prefetch_each(const Tuple& iterators, std::size_t first, std::size_t last,
                              std::index_sequence<Indices...> /*indices*/) {
  (native::prefetch(thrust::get<Indices>(iterators), first, last), ...);
}

/// Asks for the memory behind items [first, last), seeing through zips and transforms.
template <class Iterator>
__device__ void prefetch([[maybe_unused]] const Iterator& iterator, [[maybe_unused]] std::size_t first,
                         [[maybe_unused]] std::size_t last) {
  if constexpr (is_contiguous_iterator_v<Iterator>) {
    const auto* const items = thrust::unwrap_contiguous_iterator(iterator);
    prefetch_bytes(items + first, items + last);
  } else if constexpr (is_detected_v<zipped_t, Iterator>) {
    native::prefetch_each(iterator.get_iterator_tuple(), first, last,
                          std::make_index_sequence<std::tuple_size_v<zipped_t<Iterator>>>());
  } else if constexpr (is_detected_v<transformed_t, Iterator>) {
    native::prefetch(iterator.base(), first, last);
  }
}

}  // namespace thrust::detail::native

RAMJET_END_USERS_CONVERSIONS

// Turns a caller's iterators into the ones that kernels take.
#pragma once

#include <thrust/detail/primitive/contracts.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

namespace thrust::detail {

/// An iterator as a kernel takes it: a raw pointer where it can be one.
template <class Iterator>
auto unwrap(const Iterator& iterator) {
  if constexpr (is_present_v<Iterator>) {
    static_assert(is_random_access_v<Iterator>,
                  "an algorithm on the GPU needs random access iterators: copy the items to a device_vector");
    return thrust::try_unwrap_contiguous_iterator(iterator);
  } else {
    return iterator;
  }
}

/// The same for items that are only copied, so that const and mutable ranges share a kernel.
template <class Iterator>
auto unwrap_input(const Iterator& iterator) {
  if constexpr (std::is_pointer_v<decltype(detail::unwrap(iterator))>) {
    return static_cast<const value_t<Iterator>*>(detail::unwrap(iterator));
  } else {
    return detail::unwrap(iterator);
  }
}

/// The same for an output whose length is not known beforehand. Under THRUST_DEBUG the iterator checks each write.
template <class Iterator>
RAMJET_HOST_API auto unwrap_output(const Iterator& iterator) {
  if constexpr (RAMJET_DEBUG) {
    return iterator;
  } else {
    return detail::unwrap(iterator);
  }
}

/// The value type, or a small stand-in for that of an absent iterator.
template <class Iterator>
using item_t = value_t<std::conditional_t<is_present_v<Iterator>, Iterator, char*>>;

template <class Iterator>
std::size_t size_of(const Iterator& first, const Iterator& last) {
  return static_cast<std::size_t>(last - first);
}

}  // namespace thrust::detail

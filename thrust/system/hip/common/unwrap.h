// Converts a caller's iterators to the ones that are passed to kernels.
#pragma once

#include <thrust/detail/primitive/contracts.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns a raw pointer if the iterator is contiguous, and otherwise the iterator itself.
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

/// Like unwrap, for a range that is only read. A pointer becomes const, so that const and mutable ranges share a
/// kernel.
template <class Iterator>
auto unwrap_input(const Iterator& iterator) {
  if constexpr (std::is_pointer_v<decltype(detail::unwrap(iterator))>) {
    return static_cast<const value_t<Iterator>*>(detail::unwrap(iterator));
  } else {
    return detail::unwrap(iterator);
  }
}

/// Like unwrap, for an output whose length is not known in advance. Under THRUST_DEBUG the iterator stays wrapped, so
/// that it checks the bounds of each write.
template <class Iterator>
RAMJET_HOST_API auto unwrap_output(const Iterator& iterator) {
  if constexpr (RAMJET_DEBUG) {
    return iterator;
  } else {
    return detail::unwrap(iterator);
  }
}

/// The iterator's value type, or `char` if the iterator is `absent`.
template <class Iterator>
using item_t = value_t<std::conditional_t<is_present_v<Iterator>, Iterator, char*>>;

template <class Iterator>
std::size_t size_of(const Iterator& first, const Iterator& last) {
  return static_cast<std::size_t>(last - first);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

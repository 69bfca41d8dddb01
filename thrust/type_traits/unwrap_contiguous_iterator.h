// Turns a contiguous iterator into a raw pointer.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/is_wrapped_reference.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

template <class Iterator>
using raw_get_t = std::enable_if_t<std::is_pointer_v<decltype(std::declval<Iterator&>().get())>>;

template <class Iterator>
using base_of_t = remove_cvref_t<decltype(std::declval<Iterator&>().base())>;

}  // namespace detail

/// Returns the raw pointer that a contiguous iterator stands for. It reads no memory, and accepts the end of a range.
///
///     thrust::device_vector<int> items(3);
///     thrust::unwrap_contiguous_iterator(items.end());  // returns items.data().get() + 3
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE constexpr auto unwrap_contiguous_iterator(Iterator iterator) {
  static_assert(is_contiguous_iterator_v<Iterator>, "unwrap_contiguous_iterator needs a contiguous iterator");
  if constexpr (std::is_pointer_v<Iterator>) {
    return iterator;
  } else if constexpr (detail::is_detected_v<detail::raw_get_t, Iterator>) {
    return iterator.get();
  } else if constexpr (is_contiguous_iterator_v<detail::detected_or_t<void, detail::base_of_t, Iterator>>) {
    return thrust::unwrap_contiguous_iterator(iterator.base());
  } else if constexpr (detail::is_wrapped_reference_v<decltype(*iterator)>) {
    return (&*iterator).get();
  } else {
    return thrust::addressof(*iterator);
  }
}

/// Returns the raw pointer if the iterator is contiguous, and otherwise the iterator itself.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE constexpr auto try_unwrap_contiguous_iterator(Iterator iterator) {
  if constexpr (is_contiguous_iterator_v<Iterator>) {
    return thrust::unwrap_contiguous_iterator(iterator);
  } else {
    return iterator;
  }
}

template <class Iterator>
using unwrap_contiguous_iterator_t = decltype(thrust::unwrap_contiguous_iterator(std::declval<Iterator>()));
template <class Iterator>
using try_unwrap_contiguous_iterator_t = decltype(thrust::try_unwrap_contiguous_iterator(std::declval<Iterator>()));

}  // namespace thrust
THRUST_NS_POSTFIX

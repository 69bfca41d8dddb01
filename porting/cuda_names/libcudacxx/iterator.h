// <cuda/std/iterator>: the standard's, with the common traits of C++20.
#pragma once

#include <iterator>
#include <utility>

#include "standard.h"

namespace cuda::std {

#if __cplusplus < 202002L
template <class Iterator>
using iter_value_t = typename ::std::iterator_traits<::std::decay_t<Iterator>>::value_type;
template <class Iterator>
using iter_difference_t = typename ::std::iterator_traits<::std::decay_t<Iterator>>::difference_type;
template <class Iterator>
using iter_reference_t = decltype(*::std::declval<Iterator&>());

template <class Range>
constexpr auto ssize(const Range& items) -> decltype(static_cast<::std::ptrdiff_t>(::std::size(items))) {
  return static_cast<::std::ptrdiff_t>(::std::size(items));
}
#endif

}  // namespace cuda::std

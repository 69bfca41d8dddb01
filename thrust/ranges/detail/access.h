// Decides what counts as a range, and gets its iterators.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <iterator>
#if THRUST_CPP_DIALECT >= 2020
#include <ranges>
#endif

THRUST_NS_PREFIX
namespace thrust::ranges {

/// Whether the iterators of a `Range` stay valid after the range is destroyed. Specialise it for a span type of your
/// own. Under C++20 it defaults to std::ranges::enable_borrowed_range.
template <class Range>
inline constexpr bool enable_borrowed_range =
#if THRUST_CPP_DIALECT >= 2020
    std::ranges::enable_borrowed_range<Range>;
#else
    false;
#endif

/// The empty type that an algorithm returns in place of an iterator into a temporary container.
struct dangling {};

}  // namespace thrust::ranges

namespace thrust::detail {
namespace range_access {

using std::begin;
using std::end;

template <class Range>
auto begin_of(Range& range) -> decltype(begin(range)) {
  return begin(range);
}

template <class Range>
auto end_of(Range& range) -> decltype(end(range)) {
  return end(range);
}

}  // namespace range_access

using range_access::begin_of;
using range_access::end_of;

template <class Range>
using range_iterator_t = decltype(detail::begin_of(std::declval<Range&>()));

template <class Range>
using common_range_t =
    std::enable_if_t<std::is_same_v<range_iterator_t<Range>, decltype(detail::end_of(std::declval<Range&>()))>>;

/// Whether `T` has a `begin` and an `end` of the same type.
template <class T>
inline constexpr bool is_range_v = is_detected_v<common_range_t, T>;

/// Whether the iterators of an argument that was forwarded as `Range` stay valid after the call.
template <class Range>
inline constexpr bool is_borrowed_v =
    std::is_lvalue_reference_v<Range> || ranges::enable_borrowed_range<remove_cvref_t<Range>>;

/// Returns an equivalent iterator that a kernel can use, also inside a fancy iterator. The iterators of std::span and
/// std::vector are not device code under nvcc, so they become raw pointers, which belong to the same system.
template <class Iterator>
auto kernel_iterator(const Iterator& iterator) {
  if constexpr (is_standard_wrapper_v<Iterator>) {
    return thrust::unwrap_contiguous_iterator(iterator);
  } else {
    return iterator;
  }
}

template <class Iterator>
using kernel_iterator_t = decltype(detail::kernel_iterator(std::declval<Iterator>()));

}  // namespace thrust::detail
THRUST_NS_POSTFIX

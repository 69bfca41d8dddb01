// The serial searches.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/system/sequential/execution_policy.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Tests whether an item precedes the lower or upper bound of `needle`.
template <search_for Answer, class Needle, class Less>
struct before_bound {
  Needle needle;
  Less less;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE bool operator()(Item&& item) const {
    if constexpr (Answer == search_for::upper_bound) {
      return !less(*detail::read_argument(needle), std::forward<Item>(item));
    } else {
      return less(std::forward<Item>(item), *detail::read_argument(needle));
    }
  }
};

/// Returns how many of `size` items satisfy `predicate`, by binary search. Those items must precede all others.
RAMJET_ANY_CALLEE
template <class Iterator, class Predicate>
THRUST_HOST_DEVICE std::size_t bisect(Iterator first, std::size_t size, const Predicate& predicate) {
  std::size_t passed = 0;
  while (size > 0) {
    const std::size_t half = size / 2;
    Iterator middle = detail::advanced(first, half);
    if (predicate(*middle)) {
      first = ++middle;
      passed += half + 1;
      size -= half + 1;
    } else {
      size = half;
    }
  }
  return passed;
}

/// Looks a needle up in `size` sorted items, and returns what primitive::search writes for it.
template <search_for Answer, class Iterator, class Less>
struct needle_search {
  Iterator first;
  std::size_t size;
  Less less;

  RAMJET_ANY_CALLEE
  template <class Needle>
  THRUST_HOST_DEVICE auto operator()(Needle&& needle) const {
    const std::size_t index = detail::bisect(first, size, before_bound<Answer, Needle&, const Less&>{needle, less});
    if constexpr (Answer == search_for::presence) {
      return index < size && !less(needle, *detail::advanced(first, index));
    } else {
      return static_cast<std::ptrdiff_t>(index);
    }
  }
};

namespace primitive {

RAMJET_ANY_CALLEE
template <class Input, class Predicate>
THRUST_HOST_DEVICE Input run_serial(find_first /*primitive*/, Input first, Input last, Predicate predicate) {
  while (first != last && !detail::call_on_item<bool>(predicate, first)) ++first;
  return first;
}

RAMJET_ANY_CALLEE
template <class Iterator, class Predicate>
THRUST_HOST_DEVICE Iterator run_serial(partition_point /*primitive*/, Iterator first, Iterator last,
                                       Predicate predicate) {
  return detail::advanced(first, detail::bisect(first, detail::checked_length(first, last), predicate));
}

RAMJET_ANY_CALLEE
template <search_for Answer, class Iterator, class Needles, class Output, class Less>
THRUST_HOST_DEVICE Output run_serial(search<Answer> /*primitive*/, Iterator first, Iterator last, Needles needles,
                                     Needles needles_last, Output result, Less less) {
  const needle_search<Answer, Iterator, Less> find{first, detail::checked_length(first, last), less};
  for (; needles != needles_last; ++needles, ++result) *result = find(*needles);
  return result;
}

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

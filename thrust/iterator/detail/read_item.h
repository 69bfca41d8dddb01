// Reads the item at an iterator whose reference may be a proxy or a lazy value.
#pragma once

#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/iterator/iterator_traits.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Iterator>
using value_t = iterator_value_t<Iterator>;

/// Converts the argument implicitly to T. The result is valid until the end of the caller's full expression.
template <class T>
THRUST_HOST_DEVICE const T& as_value(const T& value) {
  return value;
}

/// Returns the item at `iterator` as a T. It converts to the value type first, since a proxy reference may convert to
/// nothing else.
RAMJET_ANY_CALLEE
template <class T, class Iterator>
THRUST_HOST_DEVICE T value_at(const Iterator& iterator) {
  if constexpr (has_lazy_items_v<Iterator> && !std::is_same_v<T, value_t<Iterator>>) {
    return iterator.read_then(evaluate_as<T>());
  } else {
    return static_cast<T>(detail::as_value<value_t<Iterator>>(*iterator));
  }
}

/// Returns `*iterator`, or its value if that is a proxy reference. A proxy would block further implicit conversions and
/// template argument deduction.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE decltype(auto) read_item(const Iterator& iterator) {
  using reference = decltype(*iterator);
  if constexpr (std::is_reference_v<reference> || std::is_same_v<remove_cvref_t<reference>, value_t<Iterator>>) {
    return *iterator;
  } else {
    return detail::value_at<value_t<Iterator>>(iterator);
  }
}

/// `function(*iterator)` as a `Result`. The temporaries behind a lazy item live until the function has returned.
RAMJET_ANY_CALLEE
template <class Result, class Function, class Iterator>
THRUST_HOST_DEVICE Result call_on_item(Function& function, Iterator&& iterator) {
  if constexpr (has_lazy_items_v<remove_cvref_t<Iterator>>) {
    return iterator.read_then(pass_to<Function, convert_to<Result>>{function, {}});
  } else {
    return static_cast<Result>(function(*iterator));
  }
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

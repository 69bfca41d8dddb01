// Calls a function with the elements of a tuple. It is cuda::std::apply for Ramjet's tuples.
#pragma once

#include <thrust/detail/vocabulary/libcudacxx.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Function, class Tuple, std::size_t... Indices>
THRUST_HOST_DEVICE constexpr decltype(auto) apply_at(Function&& function, [[maybe_unused]] Tuple&& elements,
                                                     std::index_sequence<Indices...> /*indices*/) {
  return std::forward<Function>(function)(get_lookup::foreign_element<Indices>(std::forward<Tuple>(elements))...);
}

template <class Function, class Tuple>
THRUST_HOST_DEVICE constexpr decltype(auto) apply_to_elements(Function&& function, Tuple&& elements) {
  return detail::apply_at(std::forward<Function>(function), std::forward<Tuple>(elements),
                          std::make_index_sequence<std::tuple_size_v<remove_cvref_t<Tuple>>>());
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

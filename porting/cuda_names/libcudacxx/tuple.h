// <cuda/std/tuple> and <cuda/std/utility>: Ramjet's tuple and pair, with the functions that go with them.
#pragma once

#include <thrust/detail/vocabulary/apply.h>
#include <thrust/tuple.h>

#include <array>
#include <tuple>
#include <utility>

#include "standard.h"

namespace cuda::std {

using ::std::get;
using THRUST_NS_QUALIFIER::get;
using THRUST_NS_QUALIFIER::make_pair;
using THRUST_NS_QUALIFIER::make_tuple;
using THRUST_NS_QUALIFIER::pair;
using THRUST_NS_QUALIFIER::swap;
using THRUST_NS_QUALIFIER::tie;
using THRUST_NS_QUALIFIER::tuple;

/// Returns a tuple of references to the arguments, which keep their value categories.
template <class... Args>
THRUST_HOST_DEVICE constexpr tuple<Args&&...> forward_as_tuple(Args&&... args) {
  return tuple<Args&&...>(::std::forward<Args>(args)...);
}

/// Calls `function` with the elements of a tuple, a pair or an array.
template <class Function, class Tuple>
THRUST_HOST_DEVICE constexpr decltype(auto) apply(Function&& function, Tuple&& elements) {
  return THRUST_NS_QUALIFIER::detail::apply_to_elements(::std::forward<Function>(function),
                                                        ::std::forward<Tuple>(elements));
}

/// Constructs a `T` from the elements of a tuple, a pair or an array.
template <class T, class Tuple>
THRUST_HOST_DEVICE constexpr T make_from_tuple(Tuple&& elements) {
  return cuda::std::apply([](auto&&... args) { return T(::std::forward<decltype(args)>(args)...); },
                          ::std::forward<Tuple>(elements));
}

namespace detail {

template <class Left, class Right, ::std::size_t... Lefts, ::std::size_t... Rights>
THRUST_HOST_DEVICE constexpr auto join(Left&& left, Right&& right, ::std::index_sequence<Lefts...> /*lefts*/,
                                       ::std::index_sequence<Rights...> /*rights*/) {
  return tuple<::std::tuple_element_t<Lefts, ::std::decay_t<Left>>...,
               ::std::tuple_element_t<Rights, ::std::decay_t<Right>>...>(get<Lefts>(::std::forward<Left>(left))...,
                                                                         get<Rights>(::std::forward<Right>(right))...);
}

template <class Tuple>
using indices_of = ::std::make_index_sequence<::std::tuple_size_v<::std::decay_t<Tuple>>>;

template <class Joined>
THRUST_HOST_DEVICE constexpr Joined join_all(Joined joined) {
  return joined;
}
template <class Joined, class Next, class... Others>
THRUST_HOST_DEVICE constexpr auto join_all(Joined joined, Next&& next, Others&&... others) {
  return detail::join_all(
      detail::join(::std::move(joined), ::std::forward<Next>(next), indices_of<Joined>(), indices_of<Next>()),
      ::std::forward<Others>(others)...);
}

}  // namespace detail

/// Returns one tuple of the elements of all these tuples, pairs and arrays.
template <class... Tuples>
THRUST_HOST_DEVICE constexpr auto tuple_cat(Tuples&&... tuples) {
  return detail::join_all(tuple<>(), ::std::forward<Tuples>(tuples)...);
}

/// Assigns `replacement` to `object`, and returns its old value.
template <class T, class Replacement = T>
THRUST_HOST_DEVICE constexpr T exchange(T& object, Replacement&& replacement) {
  T old = ::std::move(object);
  object = ::std::forward<Replacement>(replacement);
  return old;
}

}  // namespace cuda::std
